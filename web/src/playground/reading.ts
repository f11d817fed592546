// What passes between the page and lessonkit/playground/preview.py, about a reader's table.
import type { Rows } from "./rows.ts";

export type Part = "0" | "1" | "out" | "";
export type Kind = "numbers" | "categories";

/** What the reader has chosen. A column goes by its index, and a value by its key. */
export interface Picks {
  sheet?: number;
  header?: number;
  kinds?: Record<number, Kind>;
  label?: number;
  parts?: Record<string, Part>;
  across?: number;
  up?: number;
  further?: number[];
  mark?: string;
  leave_out?: number[];
  leave_out_misfits?: boolean;
  totals?: Record<number, boolean>;
  /** What was picked for other sheets and other class columns, in case the reader goes back. */
  bySheet?: Record<number, Picks>;
  byLabel?: Record<number, Record<string, Part>>;
}

/** The stop that the reader has moved the slice to, by the name of each column. */
export type Moved = Record<string, string>;

/** All that it takes to open a table again. `content` is its bytes, in base 64. */
export interface OpenTable {
  name: string;
  content: string;
  picks: Picks;
  slice: Moved;
}

export interface Menu<T> {
  chosen: T | null;
  options: [value: T, words: string][];
}

export interface ColumnRead {
  index: number;
  name: string;
  kind: Kind;
  use: "class" | "horizontal" | "vertical" | "further" | "";
  /** Why it can't be a further column, if it can't. */
  barred: string;
  countsRows: boolean;
}

export interface Need {
  words: string;
  /** The name of the select that meets it. */
  menu?: string;
  /** What each button picks, by its words. */
  remedies?: Record<string, Picks>;
}

export interface Preview {
  rowCount: number;
  menus: Record<"label" | "across" | "up" | "header" | "sheet", Menu<number>> & {
    one: Menu<string>;
  };
  columns: ColumnRead[];
  firstRows: { line: number; cells: string[]; isLeftOut: boolean }[];
  values: { key: string; written: string; count: number; part: Part }[];
  assumed: string[];
  needs: Need[];
  /** What the reader said of rows that look like totals. The remedy is the other answer. */
  answered: Need[];
  leftOutCount: number;
  leftOut: [line: number, reason: string][];
}

export interface Reading {
  preview: Preview;
  /** None, for as long as the preview has needs. */
  rows: Omit<Rows, "limits"> | null;
}
