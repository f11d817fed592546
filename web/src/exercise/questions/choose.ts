// Choose an answer.
import { all, one } from "../../site/page.ts";
import { feedbackIn, type Question } from "./question.ts";

/** An element's text, with each formula in it once, and `beforePower` before each power. */
function plainText(element: Element, beforePower = ""): string {
  const copy = element.cloneNode(true) as Element;
  for (const drawn of all(copy, ".katex-html")) drawn.remove();
  for (const power of all(copy, ":is(msup, msubsup) > :last-child")) power.before(beforePower);
  return copy.textContent.trim();
}

export function choose(root: HTMLElement): Question {
  const choices = all(root, ".choice").map((element) => ({
    radio: one<HTMLInputElement>(element, "input"),
    // Kept by its words, so that a release which reorders the choices keeps the reader's.
    words: plainText(one(element, "label")),
    spoken: plainText(one(element, "label"), " to the power "),
    why: one(element, ".why"),
  }));
  for (const { radio, spoken } of choices) radio.ariaLabel = spoken; // names leave MathML out
  const chosen = () => choices.find(({ radio }) => radio.checked);
  return {
    field: {
      original: "",
      get value() {
        return chosen()?.words ?? "";
      },
      set value(wanted) {
        for (const { radio, words } of choices) radio.checked = words === wanted;
      },
    },
    listen(onInput) {
      root.addEventListener("change", onInput);
    },
    check() {
      const choice = chosen();
      if (!choice) return { passed: false, feedback: ["Choose an answer first."] };
      return { passed: "right" in choice.radio.dataset, feedback: feedbackIn(choice.why) };
    },
  };
}
