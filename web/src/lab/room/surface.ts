// The surface that the points lie on, cut in two by the plane.
import type { Pair } from "../description.ts";
import { logit, sigmoid } from "../model.ts";
import { clamp } from "../numbers.ts";
import { holds, spaced } from "../ranges.ts";
import {
  type Box,
  between,
  clipped,
  type Divide,
  moved,
  type Spot,
  splitLine,
  splitPolygon,
} from "./space.ts";

type Field = (x1: number, x2: number) => number;

/** Along each side of the floor. */
const CELLS = 21;
const THREADS = 10;
const STITCHES = 40;
/** The scores at which a sheet is folded: where its colour changes, and enough more to look smooth. */
const FOLDS = [
  ...spaced([0.05, 0.95], 18).map(logit),
  ...[3.4, 4, 4.8, 6, 9].flatMap((z) => [-z, z]),
];
/** A sigmoid of this is still short of 1. */
const SUREST = 30;

export interface Surface {
  heightAt: Field;
  /** Whether it is in the room above this point. */
  covers(x1: number, x2: number): boolean;
  /** Flat pieces of it, and lines along it. */
  facets: Spot[][];
  threads: Spot[][];
  edges: Spot[][];
}

function cellsOf([across, along]: Box, count: number, field: Field): Spot[][] {
  const at = (x1: number, x2: number): Spot => [x1, x2, field(x1, x2)];
  const gaps = (range: Pair) => {
    const stops = spaced(range, count);
    return stops.slice(1).map((high, i): Pair => [stops[i] ?? high, high]);
  };
  return gaps(across).flatMap(([left, right]) =>
    gaps(along).map(([low, high]) => [
      at(left, low),
      at(right, low),
      at(right, high),
      at(left, high),
    ]),
  );
}

/** Lines parallel to each side of the floor. With one gap, they are the surface's four edges. */
function threadsOf([across, along]: Box, gaps: number, field: Field): Spot[][] {
  const at = (x1: number, x2: number): Spot => [x1, x2, field(x1, x2)];
  return [
    ...spaced(across, gaps).map((x1) => spaced(along, STITCHES).map((x2) => at(x1, x2))),
    ...spaced(along, gaps).map((x2) => spaced(across, STITCHES).map((x1) => at(x1, x2))),
  ];
}

/** A feature made from x₁ and x₂, at a share of its height. It ends where it would leave the room. */
export function lifted(box: Box, feature: Field, share: number): Surface {
  const limits = between(2, box[2]);
  const inside = (lines: Spot[][]) =>
    limits.reduce((kept, limit) => kept.flatMap((line) => splitLine(line, limit).sides[1]), lines);
  const risen = (shapes: Spot[][]) =>
    shapes.map((shape) => shape.map((spot) => moved(spot, 2, share * spot[2])));
  const cells = cellsOf(box, CELLS, feature);
  const rim = limits.flatMap((limit) => cells.map((cell) => splitPolygon(cell, limit).cut));
  return {
    heightAt: (x1, x2) => share * feature(x1, x2),
    covers: (x1, x2) => holds(box[2], feature(x1, x2)),
    facets: risen(cells.map((cell) => clipped(cell, limits))),
    threads: risen(inside(threadsOf(box, THREADS, feature))),
    edges: risen([...inside(threadsOf(box, 1, feature)), ...rim]),
  };
}

/** Cuts a polygon at each of these heights, from the lowest up. */
function sliced(polygon: Spot[], heights: number[]): Spot[][] {
  const slices = [];
  let rest = polygon;
  for (const height of heights) {
    const [below, above] = splitPolygon(rest, (spot) => spot[2] - height).sides;
    slices.push(below);
    rest = above;
  }
  return [...slices, rest].filter((slice) => slice.length);
}

/** The probability. Its score is sliced before it is bent, so that a steep sheet stays smooth. */
export function sheet(box: Box, score: Field, isFlat: boolean, threshold: number): Surface {
  const probability = (z: number) => sigmoid(clamp(z, [-SUREST, SUREST]));
  const heightAt: Field = (x1, x2) => probability(score(x1, x2));
  const folds = [...FOLDS, logit(threshold)].filter(Number.isFinite).sort((a, b) => a - b);
  const facets = cellsOf(box, isFlat ? 1 : CELLS, score)
    .flatMap((cell) => sliced(cell, folds))
    .map((slice) => slice.map((spot) => moved(spot, 2, probability(spot[2]))));
  const threads = threadsOf(box, THREADS, heightAt);
  return { heightAt, covers: () => true, facets, threads, edges: threadsOf(box, 1, heightAt) };
}

/** The parts of a surface that are on one side of the plane. */
export type Half = Omit<Surface, "heightAt" | "covers">;

export function halvesOf(surface: Surface, divide: Divide): [Half, Half] {
  const facets = surface.facets.map((facet) => splitPolygon(facet, divide));
  const threads = surface.threads.map((line) => splitLine(line, divide));
  const edges = surface.edges.map((line) => splitLine(line, divide));
  const half = (k: 0 | 1): Half => ({
    facets: facets.map(({ sides }) => sides[k]).filter((facet) => facet.length),
    threads: threads.flatMap(({ sides }) => sides[k]),
    edges: edges.flatMap(({ sides }) => sides[k]),
  });
  return [half(0), half(1)];
}
