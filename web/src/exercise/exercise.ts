// The frame that every kind of exercise shares: Check, hints, the solution and progress.
import { type Lab, labIn } from "../lab/lab.ts";
import { all, button, create, one } from "../site/page.ts";
import { store } from "../work/storage.ts";
import { Work } from "../work/work.ts";
import { choose } from "./questions/choose.ts";
import { code } from "./questions/code.ts";
import { predict } from "./questions/predict.ts";
import type { Question, Verdict } from "./questions/question.ts";
import { reach } from "./questions/reach.ts";

const CHANGED = "Your code changed while it was being checked. Check it again.";

function questionIn(root: HTMLElement, lab: Lab | undefined): Question {
  const box = root.querySelector<HTMLElement>("[data-rules]");
  if (box) return code(root, box, lab);
  if (lab) return reach(root, lab);
  return root.querySelector(".choice") ? choose(root) : predict(root);
}

/** A hint or a solution is out of sight, heading and all, until it is shown. */
function setShown(details: HTMLDetailsElement, isShown: boolean): void {
  details.classList.toggle("seen", isShown);
  details.open = isShown;
}

/** `data-state` is about the answer on show. `data-done` says that some answer has passed. */
export function setUpExercise(root: HTMLElement): void {
  const feedback = one(root, ".feedback");
  const output = one(root, "[data-output]");
  const hints = all<HTMLDetailsElement>(root, ".hint");
  const solution = one<HTMLDetailsElement>(root, ".solution");
  const picture = root.querySelector<HTMLElement>("[data-lab]");
  const lab = picture ? labIn(picture) : undefined;
  const question = questionIn(root, lab);
  const key = `exercise:${root.dataset.exercise}`;
  const work = new Work(root, key, question.field);
  let hintsShown = 0;
  let shown: Verdict | undefined;

  function showHints(count: number): void {
    for (const hint of hints.slice(hintsShown, count)) setShown(hint, true);
    hintsShown = Math.max(hintsShown, count);
    button(root, "hint").ariaDisabled = String(hintsShown >= hints.length);
  }

  function showSaved(): void {
    const { hints = 0, passed = false, correct } = work.saved;
    showHints(hints);
    root.toggleAttribute("data-done", passed);
    if (correct && root.dataset.state === "open") root.dataset.state = "passed";
  }

  function showVerdict(verdict: Verdict): void {
    shown = verdict;
    root.dataset.state = verdict.passed ? "passed" : "failed";
    const heading = create("b", verdict.passed ? "✓ Correct. " : "Not yet. ");
    feedback.replaceChildren(heading, ...verdict.feedback);
    if (verdict.passed) {
      work.keep({ passed: true, correct: true });
      showSaved();
      setShown(solution, true);
    } else if (work.saved.correct) work.keep({ correct: false });
  }

  function showNoVerdict(...note: string[]): void {
    shown = undefined;
    root.dataset.state = "open";
    feedback.replaceChildren(...note);
    output.replaceChildren();
    question.erase?.();
  }

  function withdrawVerdict(): void {
    if (root.dataset.state === "running") {
      question.erase?.(); // `check` sees to the rest when the run ends
    } else if (root.dataset.state === "failed" && shown?.lasts) {
      root.dataset.state = "open";
      feedback.replaceChildren(create("b", "Your earlier code: "), ...shown.feedback);
      question.erase?.();
    } else if (root.dataset.state !== "open") showNoVerdict();
  }

  async function check(): Promise<void> {
    const answer = question.field.value;
    const result = await question.check();
    if (result === undefined) return;
    if (typeof result === "string") showNoVerdict(result);
    else if (question.field.value !== answer) showNoVerdict(CHANGED);
    else showVerdict(result);
    if (lab?.isFullScreen) feedback.scrollIntoView({ block: "nearest" });
  }

  work.onChange = withdrawVerdict;
  if (lab) lab.onLink = () => work.borrow();
  store.follow(key, showSaved);
  question.listen(() => work.keep(), check);
  button(root, "check").addEventListener("click", check);
  button(root, "hint").addEventListener("click", () => {
    showHints(Math.min(hintsShown + 1, hints.length));
    work.keep({ hints: hintsShown });
    hints[hintsShown - 1]?.querySelector("summary")?.focus();
  });
  button(root, "solution").addEventListener("click", () => {
    setShown(solution, true);
    one(solution, "summary").focus();
  });
  button(root, "reset").addEventListener("click", () => {
    showNoVerdict();
    setShown(solution, false);
  });
}
