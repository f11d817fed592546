// An example: Run, Edit, Reset, Copy and Download.
import { Console } from "../python/console.ts";
import { causeOf } from "../python/messages.ts";
import { python } from "../python/python.ts";
import { addressOfScript, copy, saveInPlaceOf } from "../site/export.ts";
import { fetchText } from "../site/fetching.ts";
import { button, one, write } from "../site/page.ts";
import { Work } from "../work/work.ts";
import { CodeBox } from "./codebox.ts";
import { showPictures } from "./pictures.ts";

export function setUpExample(root: HTMLElement): void {
  const status = one(root, "[role=status]");
  const download = one<HTMLAnchorElement>(root, "a[download]");
  const output = one(root, "[data-output]");
  const originalOutput = output.textContent;
  const pictures = one(root, ".pictures");
  const stills = [...pictures.children];
  const code = new CodeBox(one(root, ".code"), "Example code");
  const runner = new Console(root, button(root, "run"));
  const work = new Work(root, `example:${root.dataset.example}`, code);
  /** The code that made the output on show, if any did. */
  let outputOf: string | undefined = code.original;
  let originalScript: string | undefined;

  /** A quiet message is only for screen readers. */
  function say(message: string, isQuiet = false): void {
    status.textContent = message;
    status.classList.toggle("quiet", isQuiet);
  }

  function labelOutput(): void {
    const isEarlier = outputOf !== undefined && outputOf !== code.value;
    write(one(root, ".output > span"), isEarlier ? "Output of earlier code" : "Output");
  }

  function noticeChange(): void {
    labelOutput();
    if (root.dataset.state === "running") return;
    root.dataset.state = "idle";
    if (!status.querySelector("progress")) say("");
  }

  async function run(): Promise<void> {
    const written = code.value;
    const onOutput = () => {
      outputOf = written;
      labelOutput();
    };
    const reply = await runner.run(async () => ({ action: "run", code: written }), onOutput);
    if (!reply) return;
    showPictures(root, reply.pictures);
    root.dataset.state = reply.error ? "error" : "done";
    if (reply.error)
      say(causeOf(reply), true); // the output already shows it
    else say("Finished.");
    if (code.value !== written) noticeChange();
  }

  function forgetRun(): void {
    runner.abandon();
    output.textContent = work.edited ? "Run your code to see its output." : originalOutput;
    pictures.replaceChildren(...(work.edited ? [] : stills));
    outputOf = work.edited ? undefined : code.original;
    root.dataset.state = "idle";
    noticeChange();
  }

  async function fetchOriginalScript(): Promise<string> {
    originalScript ??= await fetchText(download.href);
    return originalScript;
  }

  async function standAloneScript(): Promise<string> {
    if (!work.edited) return fetchOriginalScript();
    const written = code.value;
    const { progress } = runner;
    const reply = await python.ask({ action: "export", code: written }, { progress });
    if (reply.script === undefined) throw new Error(reply.error);
    return code.value === written ? reply.script : standAloneScript();
  }

  async function downloadScript(): Promise<void> {
    saveInPlaceOf(download, addressOfScript(await standAloneScript()));
  }

  const sayWhy = (error: Error) => say(error.message);
  if (work.edited) forgetRun();
  work.onChange = noticeChange;
  code.onInput = () => work.keep();
  code.onRun = run;
  button(root, "run").addEventListener("click", run);
  button(root, "edit").addEventListener("click", () => code.open().textarea.focus());
  button(root, "reset").addEventListener("click", forgetRun);
  button(root, "undo").addEventListener("click", forgetRun);
  button(root, "copy").addEventListener("click", () => {
    say("");
    const needs = /\bshow\(/.test(code.value) ? "needs matplotlib to draw" : "runs on its own";
    copy(standAloneScript(), status, `Copied, as a script that ${needs}.`).catch(sayWhy);
  });
  download.addEventListener("click", (event) => {
    event.preventDefault();
    say("");
    downloadScript().catch(sayWhy);
  });
  // It is small, and with it Copy and Download work offline. If it fails, they try again.
  addEventListener("scroll", () => fetchOriginalScript().catch(() => {}), { once: true });
}
