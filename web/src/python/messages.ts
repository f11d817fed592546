// What passes between the page and the worker. lessonkit/runtime/running.py answers a Request.

/** Each file's address and size in bytes, by name. */
export type Files = Record<string, [string, number]>;

export type Request =
  | { action: "run" | "export"; code: string; exercise?: string }
  | { action: "fit" | "table"; [detail: string]: unknown };

export interface Reply {
  error?: string;
  passed?: boolean;
  feedback?: string;
  grid?: number[][] | null;
  /** The interpreter should be replaced. */
  spent?: boolean;
  script?: string;
  /** What the playground asked for. */
  result?: unknown;
}

export type ToWorker = { files: Files; again: boolean } | { request: Request };
export type FromWorker =
  { loaded: number } | { ready: true } | { printed: string } | { reply: Reply };

export const NOT_LOADED = "Python did not finish loading. Check your connection, then try again.";
