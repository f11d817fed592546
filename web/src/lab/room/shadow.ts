// The flat picture, as it lies on a room's floor.
import { contours } from "d3-contour";
import type { Pair } from "../description.ts";
import { logit, scoreAt } from "../model.ts";
import { clamp } from "../numbers.ts";
import { spaced, span } from "../ranges.ts";
import type { View } from "../view.ts";
import type { Box, Spot } from "./space.ts";

/** It is odd, so that a boundary through the middle runs between nodes and not along them. */
const CELLS = 63;

/** `rings` enclose class 1. `boundary` is those of their segments that aren't the floor's edge. */
export function shadowOf({ scene, threshold }: View, [across, along, [floor]]: Box) {
  const cut = logit(threshold);
  const columns = spaced(across, CELLS);
  const rows = spaced(along, CELLS).map((x2) => columns.map((x1) => scoreAt(scene, [x1, x2])));
  // At a threshold of 0 or 1 the cut is infinite, and only the side matters.
  const leads = rows.flat().map((z) => (Number.isFinite(cut) ? z - cut : -Math.sign(cut)));
  const { coordinates } = contours()
    .size([CELLS + 1, CELLS + 1])
    .contour(leads, 0);
  // d3 puts a value in a pixel's middle, and closes a ring half a pixel outside the grid.
  const value = (range: Pair, pixel = 0) =>
    clamp(range[0] + (span(range) * (pixel - 0.5)) / CELLS, range);
  const spotAt = ([x, y]: number[]): Spot => [value(across, x), value(along, y), floor];
  const isInside = (pixel: number[]) => pixel.every((at) => at > 0 && at < CELLS + 1);
  const rings = coordinates.flat();
  const segments = rings.flatMap((ring) => ring.slice(1).map((to, i) => [ring[i] ?? to, to]));
  return {
    rings: rings.map((ring) => ring.map(spotAt)),
    boundary: segments.filter((ends) => ends.every(isInside)).map((ends) => ends.map(spotAt)),
  };
}
