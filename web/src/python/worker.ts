// Python, in a worker of its own so that the page can always stop it.
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { type Files, type FromWorker, NOT_LOADED, type ToWorker } from "./messages.ts";

const MOST_MEMORY = 512 * 2 ** 20;
const tell = (message: FromWorker) => postMessage(message);
let answer: (request: string, write: (text: string) => void) => string;

// Refused here, runaway memory is a MemoryError. Left to the system, it would end the tab.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
  if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError();
  return grow.call(this, pages);
};

/** Some static servers don't know the type, without which a browser won't compile it. */
function asWasm(response: Response): Response {
  const headers = { "content-type": "application/wasm" };
  const known = response.headers.get("content-type") === headers["content-type"];
  return known ? response : new Response(response.body, { headers });
}

/** Fetches every file at once, reporting progress. Pyodide's own fetches get these responses. */
function download(files: Files, again: boolean): Promise<unknown> {
  const total = Object.values(files).reduce((sum, [, size]) => sum + size, 0);
  const responses = new Map<string, Promise<Response>>();
  let received = 0;
  const whole = Object.values(files).map(async ([url, size]) => {
    const response = fetch(url, { cache: again ? "reload" : "default" });
    const counted = response.then((each) => each.clone());
    responses.set(url, url.endsWith(".wasm") ? response.then(asWasm) : response);
    const reader = (await counted).body?.getReader();
    let left = size;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      left -= part.value.length;
      received += part.value.length;
      tell({ loaded: received / total });
    }
    if (left) throw new Error(`${url} is not whole`);
  });
  self.fetch = (url) => responses.get(String(url)) ?? Promise.reject(new Error("no network here"));
  return Promise.all(whole);
}

async function start(files: Files): Promise<void> {
  const url = (name: string) => files[name]?.[0] ?? "";
  const glue = await (await fetch(url("pyodide.asm.mjs"))).text();
  const glueUrl = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
  const python = await loadPyodide({
    indexURL: new URL(".", url("pyodide.asm.wasm")).href,
    createPyodideModule: (await import(glueUrl)).default,
    stdLibURL: url("stdlib.zip"),
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stdin: () => null,
  });
  const numpy = await (await fetch(url("numpy.zip"))).arrayBuffer();
  python.FS.writeFile("/numpy.zip", new Uint8Array(numpy));
  for (const name of Object.keys(files).filter((each) => each.endsWith(".json"))) {
    for (const [path, text] of Object.entries<string>(await (await fetch(url(name))).json())) {
      python.FS.mkdirTree(`/course/${path}`.replace(/\/[^/]*$/, ""));
      python.FS.writeFile(`/course/${path}`, text);
    }
  }
  python.runPython(python.FS.readFile("/course/start.py", { encoding: "utf8" }));
  answer = python.pyimport("lessonkit.runtime.running").answer;
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("files" in data) {
      await Promise.all([download(data.files, data.again), start(data.files)]);
      tell({ ready: true });
    } else {
      const reply = answer(JSON.stringify(data.request), (printed) => tell({ printed }));
      tell({ reply: JSON.parse(reply) });
    }
  } catch {
    const crashed = "Python crashed, perhaps from very deep recursion. It will start afresh.";
    tell({ reply: { error: "files" in data ? NOT_LOADED : crashed, spent: true } });
  }
};
