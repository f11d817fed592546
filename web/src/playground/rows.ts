// The rows that the playground can show: built in, placed by hand, or from a table.
import type { Pair, Scene } from "../lab/description.ts";
import { remembering } from "../lab/remembering.ts";
import { PLAIN } from "../lab/scene.ts";
import type { Point } from "./link.ts";

/** `values` is base 64 of a float64 for each row: its number, or its position in `levels`. */
export interface Column {
  name: string;
  levels: string[] | null;
  values: string;
}

/** Labelled points, and the words and ranges to draw them with. */
export interface Rows extends Pick<Scene, "X" | "y" | "axes" | "classes" | "limits"> {
  /** How many more a table had. Its preview gives the reasons. */
  leftOut?: number;
  /** The columns that were ticked, besides the two axes. */
  further?: Column[];
}

export const withNoModel = remembering((rows: Rows): Scene => ({ ...PLAIN, ...rows, model: null }));

export function pointsOf({ X, y }: Rows): Point[] {
  return X.map(([x1 = 0, x2 = 0], row) => ({ x1, x2, label: y[row] ?? 0 }));
}

/** The points, on the axes of other rows. */
export function rowsLike({ axes, classes, limits }: Rows, points: Point[]): Rows {
  const X = points.map(({ x1, x2 }) => [x1, x2]);
  const y = points.map(({ label }) => label);
  return { X, y, axes, classes, limits };
}

export const hasBothClasses = ({ y }: Rows) => y.includes(0) && y.includes(1);

/** A range that holds a column, with a little room at each end. */
export function rangeAround(X: number[][], column: number): Pair {
  const values = Float64Array.from(X, (row) => row[column] ?? 0).sort();
  const low = values[0] ?? 0;
  const high = values.at(-1) ?? 0;
  const size = high - low || Math.abs(high) || 1; // a constant column still needs room
  return [low - 0.05 * size, high + 0.05 * size];
}

/** Within a range, and to a thousandth of its length, which keeps a link short. */
export function tidied(value: number, [low, high]: Pair): number {
  const digits = Math.max(0, 3 - Math.floor(Math.log10(high - low)));
  return Number(Math.min(high, Math.max(low, value)).toFixed(digits));
}
