// A room's floor, its two far walls, and the words along its axes.
import { PANEL_WIDTH, type Pair } from "../description.ts";
import { clamp, ticks, tickText } from "../numbers.ts";
import { gap } from "../panels/geometry.ts";
import * as svg from "../panels/svg.ts";
import type { Camera } from "./camera.ts";
import { AXES, type Axis, face, moved, type Spot } from "./space.ts";

// In the panel's units.
const LETTER: Pair = [7, 15];
const BASELINE = 4;
const TICK_GAP = 15;
const TITLE_GAP = 33;
/** An axis that is seen shorter than this has no room for ticks. */
const SHORTEST = 60;

interface Label {
  words: string;
  centre: Pair;
}

const valuesOn = (camera: Camera, axis: Axis) => ticks(camera.box[axis], axis === 2 ? 3 : 4);
const halfWidth = (words: string) => (LETTER[0] * words.length) / 2;

/** Each is ruled at its ticks. */
export function walls(camera: Camera): string {
  const { box } = camera;
  const sides = AXES.map((wall) => {
    const end = wall === 2 ? box[2][0] : camera.ends(wall)[1];
    const corners = face(box, wall).map((corner) => moved(corner, wall, end));
    const [first, , opposite] = corners as [Spot, Spot, Spot];
    const rules = AXES.filter((axis) => axis !== wall).flatMap((axis) =>
      valuesOn(camera, axis).map((at) => [moved(first, axis, at), moved(opposite, axis, at)]),
    );
    return camera.polygons(wall === 2 ? "floor" : "wall", [corners]) + camera.lines("rule", rules);
  });
  return sides.join("");
}

/** Level words, which are kept within the panel. */
function title({ words, centre: [x, y] }: Label): string {
  const half = halfWidth(words) + 2;
  return svg.text(words, { x: clamp(x, [half, PANEL_WIDTH - half]), y: y + BASELINE });
}

function ticksFrom(camera: Camera, axis: Axis, start: Spot, [right, down]: Pair): Label[] {
  return valuesOn(camera, axis).map((value) => {
    const words = tickText(value);
    const [x, y] = camera.place(moved(start, axis, value));
    const sideways = TICK_GAP - LETTER[0] + halfWidth(words);
    return { words, centre: [x + right * sideways, y + down * TICK_GAP] };
  });
}

/** Along the near edge of the floor, on its outer side. */
function floorAxis(camera: Camera, axis: 0 | 1, words: string) {
  const other = axis ? 0 : 1;
  const corner = camera.onFloor([camera.ends(0)[0], camera.ends(1)[0], 0]);
  const from = camera.place(corner);
  const to = camera.place(moved(corner, axis, camera.ends(axis)[1]));
  const behind = camera.place(moved(corner, other, camera.ends(other)[1]));
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const outwards = Math.sign(to[0] - behind[0]) || 1;
  if (gap(from, to) < SHORTEST) {
    const centre: Pair = [x + outwards * halfWidth(words), from[1] + TITLE_GAP];
    return { title: title({ words, centre }), ticks: [] };
  }
  const slope = Math.atan2(outwards * (to[1] - from[1]), Math.abs(to[0] - from[0]));
  const away: Pair = [-Math.sin(slope), Math.cos(slope)];
  const place: Pair = [x + TITLE_GAP * away[0], y + TITLE_GAP * away[1]];
  const transform = svg.placed(place, (slope * 180) / Math.PI);
  return {
    title: svg.text(words, { transform, y: BASELINE }),
    ticks: ticksFrom(camera, axis, corner, away),
  };
}

/** Up the leftmost corner. From above there is no height to read. */
function heightAxis(camera: Camera, words: string) {
  const isFurtherLeft = (one: Spot, other: Spot) =>
    camera.place(one)[0] - camera.place(other)[0] || camera.nearness(one) - camera.nearness(other);
  const [foot] = face(camera.box, 2).sort(isFurtherLeft) as [Spot];
  const [x, y] = camera.place(moved(foot, 2, camera.box[2][1]));
  if (gap(camera.place(foot), [x, y]) < SHORTEST / 2) return { title: "", ticks: [] };
  return {
    title: title({ words, centre: [x, y - TICK_GAP - 2] }),
    ticks: ticksFrom(camera, 2, foot, [-1, 0]),
  };
}

function collide(one: Label, other: Label): boolean {
  const width = halfWidth(one.words) + halfWidth(other.words) + LETTER[0];
  const [right, down] = [one.centre[0] - other.centre[0], one.centre[1] - other.centre[1]];
  return Math.abs(right) < width && Math.abs(down) < LETTER[1];
}

/** A tick that would run into an earlier one is left out. */
export function labels(camera: Camera, [x1, x2, height]: [string, string, string]): string {
  const axes = [heightAxis(camera, height), floorAxis(camera, 0, x1), floorAxis(camera, 1, x2)];
  const kept: Label[] = [];
  for (const tick of axes.flatMap((axis) => axis.ticks)) {
    if (!kept.some((other) => collide(tick, other))) kept.push(tick);
  }
  const written = kept.map(({ words, centre: [x, y] }) =>
    svg.text(words, { class: "reading", x: svg.round(x), y: svg.round(y + BASELINE) }),
  );
  return [...written, ...axes.map((axis) => axis.title)].join("");
}
