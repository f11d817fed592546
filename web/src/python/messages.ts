// What passes between the page and the worker. worker.ts names the Python that takes each request.
import type { Scene, Scores } from "../lab/description.ts";
import type { Download } from "../site/course.ts";

export type Files = Record<string, Download>;

export type Request =
  | { action: "run" | "export"; code: string; exercise?: string }
  | { action: "fit" | "table"; [detail: string]: unknown };

/** A picture from `show`, as lessonkit/runtime/pictures.py sends it. */
export interface Drawn extends Pick<Scene, "X" | "y" | "limits" | "axes"> {
  title: string;
  cut: number;
  grids: number[][][];
  wrong: number[];
  curve: number[];
  accuracy: string;
}

export interface Reply {
  error?: string;
  passed?: boolean;
  feedback?: string;
  /** What an exercise's trial gives to draw: a model, or just a square grid of scores. */
  scores?: Scores | number[][] | null;
  pictures?: Drawn[];
  /** The interpreter should be replaced. */
  spent?: boolean;
  /** The error is no fault of the code, which Python never got. */
  neverRan?: boolean;
  script?: string;
  /** What the playground asked for. */
  result?: unknown;
}

/** `isRetry` means that the last load failed, so the browser's cache is not to be trusted. */
export type Start = { files: Files; isRetry: boolean };

export type FromWorker =
  { loaded: number } | { ready: true } | { printed: string } | { reply: Reply };

export const STOPPED = "Stopped.";
export const NOT_LOADED = "Python did not finish loading. Check your connection, then try again.";

/** The last line of an error, which says what happened without saying where. */
export const causeOf = ({ error = "" }: Reply) => error.split("\n").at(-1) ?? "";
