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

/** Starts to fetch a file, and counts its bytes as they pass. It fails if the file is cut short. */
function fetcher(files: Files, again: boolean): (name: string) => ReadableStream {
  const counted = Object.keys(files).filter((name) => name !== "pyodide.js");
  const total = counted.reduce((sum, name) => sum + (files[name]?.[1] ?? 0), 0);
  let received = 0;
  return (name) => {
    let [url = "", left = 0] = files[name] ?? [];
    const { readable, writable } = new TransformStream<Uint8Array>({
      transform(part, out) {
        left -= part.length;
        received += part.length;
        tell({ loaded: received / total });
        out.enqueue(part);
      },
      flush: (out) => void (left && out.error(new Error(`${url} is not whole`))),
    });
    fetch(url, { cache: again ? "reload" : "default" })
      .then((response) => response.body?.pipeTo(writable))
      .catch((error) => writable.abort(error).catch(() => {}));
    return readable;
  };
}

async function start(files: Files, again: boolean): Promise<void> {
  const get = fetcher(files, again);
  const unzip = (name: string) =>
    new Response(get(name).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const headers = { "content-type": "application/wasm" };
  const sources = Object.keys(files).filter((name) => name.endsWith(".json"));
  // All at once, and all here: Pyodide would fetch them in turn, and hang if one failed.
  const [module, glue, stdlib, numpy, ...folders] = await Promise.all([
    WebAssembly.compileStreaming(new Response(get("pyodide.asm.wasm"), { headers })),
    import(files["pyodide.js"]?.[0] ?? ""),
    unzip("stdlib.pack"),
    unzip("numpy.pack"),
    ...sources.map((name) => new Response(get(name)).json()),
  ]);
  // The only file that Pyodide still reads is the standard library.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const python = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stdin: () => null,
  });
  self.fetch = () => Promise.reject(new Error("there is no network here"));
  python.FS.writeFile("/numpy.zip", new Uint8Array(numpy), { canOwn: true } as object);
  for (const [path, text] of Object.entries<string>(Object.assign({}, ...folders))) {
    python.FS.mkdirTree(`/course/${path}`.replace(/\/[^/]*$/, ""));
    const bytes = path.endsWith(".pyc") && Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    python.FS.writeFile(`/course/${path}`, bytes || text);
  }
  python.runPython(python.FS.readFile("/course/start.py", { encoding: "utf8" }));
  answer = python.pyimport("lessonkit.runtime.running").answer;
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("files" in data) {
      await start(data.files, data.again);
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
