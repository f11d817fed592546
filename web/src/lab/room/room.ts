// The panel with three dimensions. Nothing beyond a plane can hide anything on this side of it, so
// it paints the far side, then the plane as tinted glass, and then the near side.
import type { Pair } from "../description.ts";
import { classifier } from "../model.ts";
import { markRadius, ringAt } from "../panels/points.ts";
import * as svg from "../panels/svg.ts";
import { holds, spaced } from "../ranges.ts";
import { isHeldOut } from "../scene.ts";
import { note as flatNote } from "../sentences.ts";
import type { Panel, View } from "../view.ts";
import { Camera } from "./camera.ts";
import { type Contents, contentsOf } from "./contents.ts";
import { dot, face, type Spot, splitLine, spotOf } from "./space.ts";
import type { Half } from "./surface.ts";
import { labels, walls } from "./walls.ts";

export { followTurning } from "./turning.ts";

/** How far from a point, in the panel's units, to look for a surface that hides it. */
const SIGHT = spaced([4, 324], 40);
/** With more rows than this, their lines to the floor are fainter. */
const CROWD = 40;

interface Placed {
  row: number;
  spot: Spot;
}

class Painter {
  private readonly view: View;
  private readonly contents: Contents;
  private readonly camera: Camera;
  /** The rows that are in the room, furthest first. */
  private readonly rows: Placed[];

  constructor(view: View) {
    this.view = view;
    this.contents = contentsOf(view);
    this.camera = new Camera(this.contents.box, view.values.turn ?? 0, view.values.tilt ?? 0);
    this.rows = this.contents.rows
      .map((spot, row) => ({ row, spot }))
      .filter(({ spot }) => this.isOverFloor(spot))
      .sort((one, other) => this.camera.nearness(one.spot) - this.camera.nearness(other.spot));
  }

  layers(): string[] {
    const { camera, contents } = this;
    const isClassOneNear = dot(contents.w, camera.eye) > 0;
    return [
      walls(camera),
      this.shadows(),
      this.side(isClassOneNear ? 0 : 1),
      this.plane(),
      this.side(isClassOneNear ? 1 : 0),
      labels(camera, [...this.view.scene.axes, this.heightTitle()]),
    ];
  }

  private isOverFloor([x1, x2]: Spot): boolean {
    return holds(this.contents.box[0], x1) && holds(this.contents.box[1], x2);
  }

  private heightTitle(): string {
    const { rise = 100 } = this.view.values;
    return rise === 100 ? this.contents.room.axis : `${rise}% of ${this.contents.room.axis}`;
  }

  /** Under a surface, the floor shows the flat picture: the two sides, and the boundary. */
  private shadows(): string {
    const { camera } = this;
    const { parts, plane, box } = this.contents;
    const cast = (spots: Spot[]) => spots.map((spot) => camera.onFloor(spot));
    const dots = this.rows.map(({ spot }) => cast([spot, spot]));
    const feet = camera.lines("foot", dots);
    if (!parts) return camera.polygons("shade", [cast(plane)]) + feet;
    return [
      camera.polygons("side class-0", [face(box, 2), ...parts.rings]),
      camera.polygons("side class-1", parts.rings),
      camera.lines("shadow", parts.boundary),
      feet,
    ].join("");
  }

  private plane(): string {
    const { camera } = this;
    const { plane, parts, room } = this.contents;
    const glass = camera.polygons("glass", [plane]) + camera.lines("cut", parts?.cut ?? []);
    if (room.height !== "probability") return glass;
    const depths = plane.map((to, i) => {
      const from = plane.at(i - 1) ?? to;
      return camera.polygons("water", [[from, to, camera.onFloor(to), camera.onFloor(from)]]);
    });
    return depths.join("") + glass;
  }

  /** All that is on the side of the plane where the model says class `k`. */
  private side(k: 0 | 1): string {
    const { camera, view } = this;
    const { divide, parts } = this.contents;
    const drops = this.rows.flatMap(
      ({ spot }) => splitLine([camera.onFloor(spot), spot], divide).sides[k],
    );
    const classOf = classifier(view.scene, view.threshold);
    const own = this.rows.filter(({ row }) => classOf(row) === k);
    const hidden = own.filter(({ spot }) => this.isHidden(spot));
    const seen = own.filter((each) => !hidden.includes(each));
    const surface = parts ? this.surface(parts.halves[k], k) : "";
    const style = this.rows.length > CROWD ? "drop crowded" : "drop";
    return camera.lines(style, drops) + this.marks(hidden) + surface + this.marks(seen);
  }

  /** Whether the line from a spot to the eye passes through the surface. */
  private isHidden(spot: Spot): boolean {
    const { surface } = this.contents;
    if (!surface) return false;
    let before = 0;
    for (const distance of SIGHT) {
      const at = spotOf((axis) => spot[axis] + distance * this.camera.eye[axis]);
      if (!this.isOverFloor(at)) break;
      const clearance = at[2] - surface.heightAt(at[0], at[1]);
      if (clearance * before < 0) return true;
      before = surface.covers(at[0], at[1]) ? clearance : 0;
    }
    return false;
  }

  /** They stay in order, but a run of rows that look alike shares one path. */
  private marks(rows: Placed[]): string {
    const { scene, lit } = this.view;
    const runs: { k: number; style: string; places: Pair[] }[] = [];
    for (const { row, spot } of rows) {
      const k = scene.y[row] ?? 0;
      const light = lit?.includes(row) ? "counted" : "dimmed";
      const style = `${isHeldOut(scene, row) ? "held" : ""} ${lit ? light : ""}`;
      const last = runs.at(-1);
      if (last?.k === k && last.style === style) last.places.push(this.camera.place(spot));
      else runs.push({ k, style, places: [this.camera.place(spot)] });
    }
    const paths = runs.map(({ k, style, places }) =>
      svg.marks(places, k, style, markRadius(scene)),
    );
    return paths.join("") + this.ringedMistakes(rows);
  }

  private ringedMistakes(rows: Placed[]): string {
    const { scene, groups, description } = this.view;
    if (!description.show.includes("mistakes")) return "";
    const wrong = new Set([...groups.fp, ...groups.fn]);
    const mistakes = rows.filter(({ row }) => wrong.has(row));
    return mistakes.map(({ spot }) => ringAt(scene, this.camera.place(spot))).join("");
  }

  /** A sheet has the field's bands of probability. Any other surface has the colour of its side. */
  private colourOf(facet: Spot[], k: number): string {
    if (this.contents.room.height !== "probability") return `class-${k}`;
    const p = facet.reduce((sum, spot) => sum + spot[2], 0) / facet.length;
    return `class-${Number(p >= 0.5)} sure-${Math.min(4, Math.floor(10 * Math.abs(p - 0.5)))}`;
  }

  /** Facets of one colour make one path, with no seams: one for their tops, and one for beneath. */
  private surface({ facets, threads, edges }: Half, k: number): string {
    const { camera } = this;
    const byStyle = new Map<string, Spot[][]>();
    for (const facet of facets) {
      const style = `facet ${this.colourOf(facet, k)} ${camera.isClockwise(facet) ? "under" : "top"}`;
      if (!byStyle.has(style)) byStyle.set(style, []);
      byStyle.get(style)?.push(facet);
    }
    const fills = [...byStyle].map(([style, alike]) => camera.polygons(style, alike));
    const colour = this.contents.room.height === "probability" ? "" : `class-${k}`;
    const lines = camera.lines(`thread ${colour}`, threads) + camera.lines(`edge ${colour}`, edges);
    return fills.join("") + lines;
  }
}

export const draw: Panel = (view) => new Painter(view).layers();

/** Why the plane is missing, if it is. */
export function note(view: View): string {
  const { room, plane, w, b } = contentsOf(view);
  if (room.height === "probability" || !Number.isFinite(b)) return flatNote(view);
  if (!w.some(Boolean)) return "With w = 0 there is no plane: every point has the same score.";
  return plane.length ? view.scene.note : "The plane is outside the room.";
}
