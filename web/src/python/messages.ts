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

export interface Needs {
  /** The last load failed, so the browser's cache is not to be trusted. */
  isRetry: boolean;
  /** Some code has imported a module that a first run doesn't need. */
  isWhole: boolean;
}

export type Start = Needs & { files: Files };

/** While it `isBusy` starting Python, the worker can't tell of the bytes that are coming. */
export type Loading = { loaded: number; isBusy?: boolean };

export type FromWorker =
  Loading | { ready: true } | { printed: string } | { needsRest: true } | { reply: Reply };

export const STOPPED = "Stopped.";
export const NOT_LOADED = "Python did not finish loading. Check your connection, then try again.";
export const REFUSED =
  "This browser could not start Python. It may be too old, short of memory, or have WebAssembly off.";

/** The last line of an error, which says what happened without saying where. */
export const causeOf = ({ error = "" }: Reply) => error.split("\n").at(-1) ?? "";
