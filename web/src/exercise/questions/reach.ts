// Reach a goal in a lab.
import type { Lab } from "../../lab/lab.ts";
import { all, create, one } from "../../site/page.ts";
import type { Question } from "./question.ts";

/** On a phone, a slider with more stops than this has under four pixels for each. */
const FINE = 40;

/** A goal may need one very stop, so a thumb gets buttons that move by one. */
function offerNudges(slider: HTMLInputElement): void {
  const row = create("div", "", "nudges");
  for (const [words, steps] of [
    ["Step down", -1],
    ["Step up", 1],
  ] as const) {
    const nudge = Object.assign(create("button", words), { type: "button" });
    nudge.addEventListener("click", () => {
      slider.stepUp(steps);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
    row.append(nudge);
  }
  slider.nextElementSibling?.after(row);
}

export function reach(root: HTMLElement, lab: Lab): Question {
  for (const slider of all<HTMLInputElement>(root, "[type=range]")) {
    if ((+slider.max - +slider.min) / +slider.step > FINE) offerNudges(slider);
  }
  const settings = () => JSON.stringify(lab.controls.values);
  const field = {
    original: settings(),
    get value() {
      return settings();
    },
    set value(saved) {
      try {
        lab.controls.set(JSON.parse(saved));
      } catch {} // saved when this was another kind of exercise
      lab.draw();
    },
  };
  const showSolution = one(root, "[data-solution]");
  showSolution.addEventListener("click", () => {
    field.value = showSolution.dataset.solution ?? "";
    lab.changed();
  });
  return {
    field,
    listen(onInput) {
      lab.onChange = onInput;
    },
    check() {
      const shortfall = lab.shortfall();
      return { passed: !shortfall, feedback: [shortfall ?? "You reached the goal."] };
    },
  };
}
