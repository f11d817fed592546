// What the build needs from Node. lessonkit/scripts/node.py sends [function, text] pairs as JSON.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import type { BuildFailure, BuildOptions } from "esbuild";
import type { KatexOptions } from "katex";

type Answer = { text: string } | { error: string; line: number; file?: string };
type MermaidError = Error & { shortMessage?: string; line?: number };

/** A module of the page's own, so that the build and the page apply one rule. */
const fromSource = (name: string) =>
  import(pathToFileURL(resolve(process.argv[1] ?? "", name)).href);

/** For each of an exercise's answers, the positions of those that the page would take it for. */
async function predictions(given: string): Promise<Answer> {
  const { matches } = await fromSource("exercise/prediction.ts");
  const answers: string[] = JSON.parse(given);
  const takenFor = (typed: string) => [...answers.keys()].filter((i) => matches(typed, answers[i]));
  return { text: JSON.stringify(answers.map(takenFor)) };
}

/** Nothing if the playground would open this link, and otherwise what a contributor should do. */
async function link(given: string): Promise<Answer> {
  const { readLink } = await fromSource("playground/link.ts");
  try {
    readLink(...JSON.parse(given));
    return { text: "" };
  } catch {
    return { text: "the playground would refuse this link; make one with its Copy link button" };
  }
}

/** The same for a link to a lab. */
async function labLink(given: string): Promise<Answer> {
  const { readLabLink } = await fromSource("lab/link.ts");
  try {
    readLabLink(...JSON.parse(given));
    return { text: "" };
  } catch (error) {
    const said = (error as Error).message;
    return { text: `a reader would be told "${said}" Make one with the lab's Copy link button` };
  }
}

/**
 * Search and screen readers get the MathML, once. Search drops the drawn part without parsing it,
 * which needs a tag that does not recur inside it, hence the <bdi>.
 */
function readOnce(html: string, isDisplayed: boolean): string {
  const outerEnds = "</span>".repeat(isDisplayed ? 2 : 1);
  const drawnPart = new RegExp(`<span (class="katex-html"[^>]*)>(.*)</span>(${outerEnds})$`, "s");
  const withoutTex = html.replace(/<annotation.*<\/annotation>/s, "");
  return withoutTex.replace(drawnPart, "<bdi $1 data-search-exclude>$2</bdi>$3");
}

async function formula(tex: string, options: KatexOptions): Promise<Answer> {
  const { default: katex } = await import("katex");
  const trust = ({ command }: { command: string }): never => {
    throw new katex.ParseError(`${command} is not allowed`);
  };
  try {
    const html = katex.renderToString(tex, { strict: "error", trust, ...options });
    return { text: readOnce(html, options.displayMode ?? false) };
  } catch (error) {
    if (!(error instanceof katex.ParseError)) throw error;
    const position = error.position ?? 0;
    const line = tex.slice(0, position).split("\n").length;
    const [restOfLine] = tex.slice(position).split("\n");
    const where = restOfLine ? `, at ${restOfLine.slice(0, 30)}` : "";
    return { error: `broken formula: ${error.rawMessage}${where}`, line };
  }
}

async function flowchart(source: string): Promise<Answer> {
  const { default: mermaid } = await import("mermaid");
  mermaid.initialize({
    flowchart: { wrappingWidth: 260, minNodeWidth: 40, nodeSpacing: 24, rankSpacing: 30 },
  });
  try {
    const { svg, width, warnings } = await mermaid.render("flowchart-id", source);
    if (warnings[0]) throw new Error(warnings[0].message);
    // A wide chart scrolls rather than shrink past reading.
    const sized = svg.replace('style="', `style="min-width:${Math.round(0.75 * width)}px;`);
    return { text: sized };
  } catch (error) {
    const { shortMessage, message, line } = error as MermaidError;
    return { error: `broken flowchart: ${shortMessage ?? message}`, line: line ?? 1 };
  }
}

async function bundle(folder: string): Promise<Answer> {
  const { build } = await import("esbuild");
  try {
    const shared = {
      absWorkingDir: folder,
      nodePaths: [resolve("node_modules")],
      external: ["node:*", "ws"], // Pyodide imports these only under Node
      outdir: "out",
      target: ["chrome111", "firefox121", "safari16.4"], // the README's oldest browsers
      bundle: true,
      minify: true,
      write: false,
      logLevel: "silent",
    } satisfies BuildOptions;
    // Each worker is one file, so that it never waits for a second.
    const made = await Promise.all([
      build({ ...shared, entryPoints: ["main.ts", "site.css"], format: "esm", splitting: true }),
      build({ ...shared, entryPoints: ["python/worker.ts"], format: "esm" }),
      build({ ...shared, entryPoints: ["offline/service-worker.ts"], format: "iife" }),
    ]);
    const outputs = made.flatMap(({ outputFiles }) => outputFiles);
    const files = outputs.map((file) => [basename(file.path), file.text]);
    return { text: JSON.stringify(Object.fromEntries(files)) };
  } catch (error) {
    const first = (error as BuildFailure).errors?.[0];
    if (!first?.location) throw error;
    return { error: first.text, line: first.location.line, file: first.location.file };
  }
}

/** The same bytecode every time, and without the column numbers, which no reader is shown. */
const COMPILING = { env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } };

/** Replaces the two archives in a folder with the parts of them that a first run needs. */
async function precompile(job: string): Promise<Answer> {
  const { folder, scripts } = JSON.parse(job);
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({ ...COMPILING, stdLibURL: resolve(folder, "stdlib.zip") });
  python.FS.writeFile("/numpy.zip", readFileSync(resolve(folder, "numpy.zip")));
  python.FS.mkdirTree("/out");
  for (const script of scripts) python.runPython(script);
  for (const name of ["stdlib.zip", "numpy.zip"]) {
    writeFileSync(resolve(folder, name), python.FS.readFile(`/out/${name}`));
  }
  return { text: "" };
}

async function evaluate(code: string): Promise<Answer> {
  const { loadPyodide } = await import("pyodide");
  return { text: (await loadPyodide(COMPILING)).runPython(code) };
}

const functions = {
  inline: (tex: string) => formula(tex, {}),
  // The table of contents repeats a heading's text, so a heading gets one copy of its formula.
  heading: (tex: string) => formula(tex, { output: "mathml" }),
  display: (tex: string) => formula(tex, { displayMode: true }),
  flowchart,
  predictions,
  link,
  labLink,
  bundle,
  precompile,
  evaluate,
};

const answers: Answer[] = [];
for (const [name, text] of (await json(process.stdin)) as [keyof typeof functions, string][]) {
  answers.push(await functions[name](text));
}
process.stdout.write(JSON.stringify(answers));
