// Geometry in three dimensions. A spot is x₁, x₂ and a height, in the data's units.
import type { Pair } from "../description.ts";
import { span } from "../ranges.ts";

export type Spot = [number, number, number];
export type Box = [Pair, Pair, Pair];
export type Axis = 0 | 1 | 2;
/** Zero on a plane. Its side 1 is where this is at least zero, and side 0 is the rest. */
export type Divide = (spot: Spot) => number;

export const AXES: Axis[] = [0, 1, 2];

export const spotOf = (value: (axis: Axis) => number): Spot => [value(0), value(1), value(2)];
export const dot = (a: Spot, b: Spot) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const moved = (spot: Spot, axis: Axis, value: number) => spot.with(axis, value) as Spot;

/** The corners of the box's face at the low end of an axis, in order round it. */
export function face(box: Box, axis: Axis): Spot[] {
  const [one = 0, other = 0] = AXES.filter((each) => each !== axis);
  const first = spotOf((each) => box[each][0]);
  const second = moved(first, one, box[one][1]);
  return [first, second, moved(second, other, box[other][1]), moved(first, other, box[other][1])];
}

/** What lies on each side of a plane, and the spots at which the two meet. */
interface Parts<Shape> {
  sides: [Shape, Shape];
  cut: Spot[];
}

/** Cuts a line into runs. Each side's runs keep their order. */
export function splitLine(line: Spot[], divide: Divide): Parts<Spot[][]> {
  const parts: Parts<Spot[][]> = { sides: [[], []], cut: [] };
  let run: Spot[] = [];
  let before = 0;
  for (const spot of line) {
    const now = divide(spot);
    const last = run.at(-1);
    if (!last || now >= 0 !== before >= 0) {
      const share = before / (before - now);
      const crossing = last ? [spotOf((i) => last[i] + share * (spot[i] - last[i]))] : [];
      run.push(...crossing);
      parts.cut.push(...crossing);
      run = crossing;
      parts.sides[now >= 0 ? 1 : 0].push(run);
    }
    run.push(spot);
    before = now;
  }
  return parts;
}

/** Cuts a convex polygon in two. A side that it doesn't reach gets no corners. */
export function splitPolygon(corners: Spot[], divide: Divide): Parts<Spot[]> {
  const onSideOne = corners.filter((corner) => divide(corner) >= 0).length;
  if (onSideOne === 0) return { sides: [corners, []], cut: [] };
  if (onSideOne === corners.length) return { sides: [[], corners], cut: [] };
  const { sides, cut } = splitLine([...corners, ...corners.slice(0, 1)], divide);
  return { sides: [sides[0].flat(), sides[1].flat()], cut };
}

/** The two planes between which an axis is within a range, on side 1 of both. */
export function between(axis: Axis, [low, high]: Pair): Divide[] {
  return [(spot) => spot[axis] - low, (spot) => high - spot[axis]];
}

export function clipped(corners: Spot[], divides: Divide[]): Spot[] {
  return divides.reduce((kept, divide) => splitPolygon(kept, divide).sides[1], corners);
}

/** The part of the plane w · spot + b = 0 that is in a box. */
export function section(box: Box, w: Spot, b: number): Spot[] {
  const pull = AXES.map((axis) => Math.abs(w[axis]) * span(box[axis]));
  const steepest = pull.indexOf(Math.max(...pull)) as Axis;
  if (!w[steepest]) return [];
  const ontoPlane = (spot: Spot) =>
    moved(spot, steepest, -(dot(w, moved(spot, steepest, 0)) + b) / w[steepest]);
  return clipped(face(box, steepest).map(ontoPlane), between(steepest, box[steepest]));
}
