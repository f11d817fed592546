// Starts Python from the packs that lessonkit/site/python/packing.py makes. This runs in the worker.
import startDecoder, { decompress } from "brotli-dec-wasm/web";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Downloads, Packs } from "./downloads.ts";

/** The course's own code, and the playground's on its page. */
const FOLDERS = ["course", "tables"];

/** A pack's contents. Its rest, if that was fetched, goes on from where it ends. */
function opened(packs: Packs, name: string, type = ""): Blob {
  const parts = [packs.get(name), packs.get(`${name}-rest`)].filter((part) => part !== undefined);
  return new Blob(parts.map(decompress) as Uint8Array<ArrayBuffer>[], { type });
}

async function startInterpreter(packs: Packs): Promise<PyodideAPI> {
  // Every browser can undo gzip, so that is how the decoder of Brotli comes.
  const zipped = new Blob([packs.get("decoder") ?? ""]).stream();
  const decoder = new Response(zipped.pipeThrough(new DecompressionStream("gzip")));
  await startDecoder({ module_or_path: decoder.arrayBuffer() });
  const wasm = new Response(opened(packs, "pyodide-wasm", "application/wasm"));
  const [module, glue] = await Promise.all([
    WebAssembly.compileStreaming(wasm),
    import(URL.createObjectURL(opened(packs, "pyodide-js", "text/javascript"))),
  ]);
  // Pyodide asks for the standard library and the module, so it is handed those.
  const stdlib = opened(packs, "stdlib");
  const realFetch = fetch;
  const ownFiles = new URL("pyodide/", location.href).href;
  self.fetch = async (url, options) => {
    if (!String(url).startsWith(ownFiles)) return realFetch(url, options);
    return new Response(String(url).endsWith(".zip") ? stdlib : null);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const python = await loadPyodide({
    indexURL: ownFiles,
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    stdin: () => null,
  });
  for (const name of FOLDERS.filter((each) => packs.has(each))) {
    python.unpackArchive(await opened(packs, name).arrayBuffer(), "zip", { extractDir: "/course" });
  }
  python.runPython(python.FS.readFile("/course/start.py", { encoding: "utf8" }));
  return python;
}

async function writeZip(python: PyodideAPI, packs: Packs, name: string): Promise<void> {
  const archive = new Uint8Array(await opened(packs, name).arrayBuffer());
  python.FS.writeFile(`/${name}.zip`, archive, { canOwn: true } as object);
}

/** In three steps, and each step's files come while the one before is at work. */
export async function loadPython(downloads: Downloads, runner: string): Promise<PyodideAPI> {
  const first = await downloads.files(/^(?!numpy|random)/);
  const [numpy, python] = await downloads.during(/^numpy/, () => startInterpreter(first));
  const [random] = await downloads.during(/^random/, async () => {
    await writeZip(python, numpy, "numpy");
    python.pyimport(runner);
  });
  await writeZip(python, random, "random");
  self.fetch = () => Promise.reject(new Error("there is no network here"));
  return python;
}
