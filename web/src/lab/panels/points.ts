// The rows, as marks in the plane.
import { PANEL_WIDTH, type Pair, type Scene } from "../description.ts";
import { remembering } from "../remembering.ts";
import { isHeldOut, pointOf } from "../scene.ts";
import { frameOf } from "./geometry.ts";
import * as svg from "./svg.ts";

/** Of each class. */
export const MOST_DRAWN = 1500;
const MOST_ON_A_SPOT = 6;
/** The fewest rows in a pile of each size, and what each size adds to a mark's radius. */
const PILE_SIZES = [1, 3, 8, 20, 50, 120];
const PILE_GROWTH = 1.6;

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

/** Rows with the very same values, as whole numbers often have, make one larger mark. */
function piles(places: Pair[], k: number, style: string, radius: number): string {
  const counts = new Map<string, [Pair, number]>();
  for (const place of places)
    counts.set(`${place}`, [place, (counts.get(`${place}`)?.[1] ?? 0) + 1]);
  const bySize = PILE_SIZES.map((): Pair[] => []);
  for (const [place, count] of counts.values()) {
    bySize[PILE_SIZES.findLastIndex((least) => count >= least)]?.push(place);
  }
  const drawn = bySize.map((each, size) => svg.marks(each, k, style, radius + PILE_GROWTH * size));
  return drawn.join("");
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
      return svg.group("crowded", piles(places, k, style, radius));
    });
  return [...layer(true), ...layer(false)].join("");
}

/** Rings for those of these rows that are drawn. */
export function ringsAround(scene: Scene, rows: number[]): string {
  const frame = frameOf(scene);
  const drawn = new Set(drawnRows(scene.y).flat());
  const points = rows.filter((row) => drawn.has(row)).map((row) => pointOf(scene, row));
  const inside = points.filter((point) => frame.holds(point));
  return inside.map((point) => frame.dot(point, "mistake", markRadius(scene) + 4.5)).join("");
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
