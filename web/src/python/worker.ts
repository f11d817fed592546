// Python, in a worker of its own so that the page can always stop it.
import type { PyodideAPI } from "pyodide";
import { Downloads } from "./downloads.ts";
import { loadPython } from "./loading.ts";
import {
  type FromWorker,
  NOT_LOADED,
  REFUSED,
  type Reply,
  type Request,
  type Start,
} from "./messages.ts";

const RUNNER = "lessonkit.runtime.running";
/** Only the playground's page has this module. */
const PLAYGROUND = "lessonkit.playground.requests";
const MOST_MEMORY = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const CRASHED = "Python crashed, perhaps from very deep recursion. It will start afresh.";

const tell = (message: FromWorker) => postMessage(message);

/** Refused here, runaway memory is a MemoryError. Left to the system, it would end the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * WebKit never ends a worker that stays in WebAssembly, but does on a call to a native function such
 * as JSON.parse. So Python calls one whenever it looks for an interrupt. A real buffer would end
 * `while True: pass`, but not a loop over NumPy. This slows Python, so other engines are spared it.
 */
function makeStoppable(python: PyodideAPI): void {
  const { userAgent } = navigator;
  if (!userAgent.includes("AppleWebKit") || userAgent.includes("Chrome/")) return;
  const noInterrupt = { get: () => JSON.parse("0"), set: () => {} };
  python.setInterruptBuffer(Object.defineProperty({} as Int32Array, 0, noInterrupt));
}

/** Each entry point takes JSON and gives JSON. */
function callPython(python: PyodideAPI, request: Request): string {
  const json = JSON.stringify(request);
  if (request.action === "fit" || request.action === "table") {
    return python.pyimport(PLAYGROUND).answer(json);
  }
  return python.pyimport(RUNNER).answer(json, (printed: string) => tell({ printed }));
}

function replyTo(python: PyodideAPI, request: Request): Reply {
  try {
    return JSON.parse(callPython(python, request));
  } catch {
    return { error: CRASHED, spent: true };
  }
}

async function serve(start: Start): Promise<void> {
  const downloads = new Downloads(start, tell);
  try {
    const python = await loadPython(downloads, RUNNER);
    makeStoppable(python);
    const fetchRest = () => tell({ needsRest: true });
    if (!start.isWhole) python.globals.get("watch_for_later_modules")(fetchRest);
    self.onmessage = ({ data }: MessageEvent<Request>) => tell({ reply: replyTo(python, data) });
    tell({ ready: true });
  } catch {
    if (!downloads.hasFailed) await downloads.forget(); // in case what it kept is the cause
    tell({ reply: { error: downloads.hasFailed ? NOT_LOADED : REFUSED, spent: true } });
  }
}

limitMemory();
// The first message starts Python. The page sends no request until it hears that Python is ready.
self.onmessage = ({ data }: MessageEvent<Start>) => serve(data);
