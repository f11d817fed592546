// The report under the picture: a cross-validated score, warnings, and the weights in the table's
// own units. Python writes every word and digit, so that a downloaded script prints the same.
import { remembering } from "../lab/remembering.ts";
import { button, create, holding, one, write } from "../site/page.ts";
import type { Busy } from "./busy.ts";
import { fitRequest, keyOf } from "./fits.ts";
import type { State } from "./link.ts";
import type { Rows } from "./rows.ts";

/** From snippets/playground/weights.py. The plurals are intervals. */
interface Weight {
  name: string;
  step: string;
  weight: string;
  ratio: string;
  weights?: string;
  ratios?: string;
}

/** From snippets/playground/reports.py. */
interface Findings {
  held_out: string;
  cross_validated: string;
  about_folds: string;
  remarks: string[];
  weights: Weight[];
  about_weights: string;
  needs_no_penalty: boolean;
}

interface Subject {
  rows: Rows;
  state: State;
  /** Its fit is still being made. */
  isAwaited: boolean;
  /** Its fit came with the page, so Python may not have been downloaded. */
  isBuiltIn: boolean;
}

/** A report takes several fits, so it waits until the reader pauses. */
const PAUSE_MS = 250;
const OFFER = "Cross-validation, odds ratios and intervals. The first use downloads Python.";

const withRealMinus = (text = "") => text.replace(/(?<!e)-/g, "−");

function rowFor({ name, step, weight, ratio, weights, ratios }: Weight): HTMLElement {
  const cell = (tag: "th" | "td", main: string, below = "") =>
    holding(tag, [create("bdi", main), " ", create("small", below)]);
  const heading = cell("th", name, step);
  heading.setAttribute("scope", "row");
  return holding("tr", [
    heading,
    cell("td", withRealMinus(weight), withRealMinus(weights)),
    cell("td", ratio, ratios),
  ]);
}

export class Report {
  private readonly root: HTMLElement;
  /** Where the page says why there is no fit. */
  private readonly whyNone: HTMLElement;
  private readonly busy: Busy;
  /** The findings, or else what went wrong. */
  private readonly known = remembering((_: Rows) => new Map<string, Findings | string>());
  private subject: Subject | undefined;
  private shown: Findings | undefined;
  private isWanted = false;
  private isAsking = false;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement, busy: Busy, dropPenalty: () => void) {
    this.root = one(root, ".report");
    this.whyNone = one(root, ".foot");
    this.busy = busy;
    button(root, "drop-penalty").addEventListener("click", () => {
      this.root.focus({ preventScroll: true }); // the button is about to go
      dropPenalty();
    });
    button(root, "report").addEventListener("click", () => {
      this.root.focus({ preventScroll: true });
      this.isWanted = true;
      if (this.subject) this.known(this.subject.rows).delete(keyOf(this.subject.state));
      this.show(this.subject);
    });
  }

  /** With no subject there is no model, and nothing to report. */
  show(subject: Subject | undefined): void {
    clearTimeout(this.pause);
    const isSameData = subject?.rows.limits === this.subject?.rows.limits;
    this.subject = subject;
    if (!subject && this.root.contains(document.activeElement)) this.whyNone.focus();
    this.root.hidden = !subject;
    if (!isSameData) this.fill(undefined);
    if (!subject) return;

    const offer = subject.isBuiltIn && !this.isWanted ? OFFER : undefined;
    const outcome = this.known(subject.rows).get(keyOf(subject.state)) ?? offer;
    this.root.ariaBusy = String(!outcome);
    this.excuse(typeof outcome === "string" ? outcome : "");
    if (typeof outcome === "object") this.fill(outcome);
    if (!outcome && !subject.isAwaited && !this.isAsking) {
      this.pause = setTimeout(() => this.ask(subject), PAUSE_MS);
    }
  }

  /** Puts these words, and a button that asks for the report, in place of the findings. */
  private excuse(words: string): void {
    one(this.root, ".unreported").hidden = !words;
    write(one(this.root, ".unreported span"), words);
    if (words) this.fill(undefined);
  }

  private async ask({ rows, state }: Subject): Promise<void> {
    this.isAsking = true;
    const request = { ...fitRequest(rows, state), report: true };
    const { result, error } = await this.busy.ask("Cross-validating", request);
    this.isAsking = false;
    this.known(rows).set(keyOf(state), error ?? (result as Findings));
    this.show(this.subject);
  }

  private fill(findings: Findings | undefined): void {
    if (findings === this.shown) return;
    this.shown = findings;
    const part = (selector: string) => one(this.root, selector);
    part(".findings").hidden = !findings;
    if (!findings) return;
    write(part("[data-score=held-out]"), findings.held_out);
    write(part("[data-score=cross-validated]"), findings.cross_validated);
    write(part(".about-folds"), findings.about_folds);
    part(".remarks").replaceChildren(...findings.remarks.map((remark) => create("li", remark)));
    part("table").hidden = !findings.weights.length;
    part("tbody").replaceChildren(...findings.weights.map(rowFor));
    write(part(".about-weights"), findings.about_weights);
    button(this.root, "drop-penalty").hidden = !findings.needs_no_penalty;
  }
}
