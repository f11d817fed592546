// The page's one Python.
import { course, onSite } from "../site/course.ts";
import { whyMissing } from "../site/fetching.ts";
import { Interpreter } from "./interpreter.ts";
import type { Files, Needs, Start } from "./messages.ts";

function startWorker(needs: Needs): Worker {
  const files: Files = {};
  for (const [name, [path, bytes]] of Object.entries(course.python)) {
    files[name] = [onSite(path), bytes];
  }
  const worker = new Worker(onSite(course.worker), { type: "module" });
  worker.postMessage({ ...needs, files } satisfies Start);
  return worker;
}

async function whyPythonIsMissing(): Promise<string | undefined> {
  if (!("DecompressionStream" in globalThis)) return "This browser is too old to run Python.";
  const paths = Object.values(course.python).map(([path]) => path);
  return whyMissing([course.worker, ...paths].map(onSite));
}

export const python = new Interpreter(startWorker, whyPythonIsMissing);
