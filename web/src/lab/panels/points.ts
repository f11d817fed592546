// The rows, as marks in the plane.
import { PANEL_WIDTH, type Pair, type Scene } from "../description.ts";
import { clamp } from "../numbers.ts";
import { remembering } from "../remembering.ts";
import { isHeldOut, pointOf } from "../scene.ts";
import { frameOf } from "./geometry.ts";
import * as svg from "./svg.ts";

/** Of each class. */
export const MOST_DRAWN = 1500;
const MOST_ON_A_SPOT = 6;
/** The radius that a pile of all the rows would have, and the most that any is given. */
const WHOLE_PILE = 45;
const LARGEST_PILE = 15;

/** The rows that are drawn, by class: an even sample of any class too large to show whole. */
const drawnRows = remembering((y: number[]) =>
  [0, 1, 2].map((k) => {
    const rows = [...y.keys()].filter((row) => y[row] === k);
    const stride = Math.ceil(rows.length / MOST_DRAWN);
    return rows.filter((_, i) => i % stride === 0);
  }),
);

export function markRadius({ y }: Scene): number {
  if (y.length > 800) return 2;
  if (y.length > 250) return 3;
  return y.length > 30 ? 4 : 5.5;
}

/** Whether so many marks share a spot that their outlines would hide their colour. */
function areCrowded(places: Pair[], radius: number): boolean {
  const counts = new Map<number, number>();
  return places.some(([x, y]) => {
    const spot = Math.round(x / (2 * radius)) * PANEL_WIDTH + Math.round(y / (2 * radius));
    const count = (counts.get(spot) ?? 0) + 1;
    counts.set(spot, count);
    return count > MOST_ON_A_SPOT;
  });
}

/**
 * The places, by the radius of their marks. Rows with the very same values make one mark, whose
 * area is their share of the table. `share` is that of one drawn row.
 */
function piles(places: Pair[], radius: number, share: number): Map<number, Pair[]> {
  const counts = new Map<string, { place: Pair; count: number }>();
  for (const place of places) {
    counts.set(`${place}`, { place, count: (counts.get(`${place}`)?.count ?? 0) + 1 });
  }
  const byRadius = new Map<number, Pair[]>();
  for (const { place, count } of counts.values()) {
    const wanted = count > 1 ? Math.round(WHOLE_PILE * Math.sqrt(count * share)) : radius;
    const size = clamp(wanted, [radius, LARGEST_PILE]);
    if (!byRadius.has(size)) byRadius.set(size, []);
    byRadius.get(size)?.push(place);
  }
  return byRadius;
}

/** The held-out rows are hollow, and go underneath. */
export function somePoints(scene: Scene, isWanted: (row: number) => boolean): string {
  const frame = frameOf(scene);
  const layer = (heldOut: boolean) =>
    drawnRows(scene.y).map((rows, k) => {
      const chosen = rows.filter((row) => isWanted(row) && isHeldOut(scene, row) === heldOut);
      const inside = chosen.map((row) => pointOf(scene, row)).filter((at) => frame.holds(at));
      const places = inside.map((point) => frame.place(point));
      const radius = markRadius(scene);
      const style = heldOut ? "held" : "";
      if (!areCrowded(places, radius)) return svg.marks(places, k, style, radius);
      const inClass = scene.y.filter((label) => label === k).length;
      const sized = [...piles(places, radius, inClass / rows.length / scene.y.length)];
      return svg.group(
        "crowded",
        sized.map(([size, at]) => svg.marks(at, k, style, size)).join(""),
      );
    });
  return [...layer(true), ...layer(false)].join("");
}

/** What marks a mistake. */
export function ringAt(scene: Scene, [cx, cy]: Pair): string {
  return svg.tag("circle", { class: "mistake", cx, cy, r: markRadius(scene) + 4.5 });
}

/** Rings for those of these rows that are drawn. */
export function ringsAround(scene: Scene, rows: number[]): string {
  const frame = frameOf(scene);
  const drawn = new Set(drawnRows(scene.y).flat());
  const points = rows.filter((row) => drawn.has(row)).map((row) => pointOf(scene, row));
  const inside = points.filter((point) => frame.holds(point));
  return inside.map((point) => ringAt(scene, frame.place(point))).join("");
}

/** The last drawing of each `X`. Moving a weight makes a new scene with the same points. */
const lastDrawn = new WeakMap<Scene["X"], { scene: Scene; markup: string }>();

export function allPoints(scene: Scene): string {
  const last = lastDrawn.get(scene.X);
  const parts = ["y", "held", "limits"] as const;
  if (last && parts.every((part) => last.scene[part] === scene[part])) return last.markup;
  const markup = somePoints(scene, () => true);
  lastDrawn.set(scene.X, { scene, markup });
  return markup;
}
