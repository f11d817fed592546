// Predict the output.
import { all, one } from "../../site/page.ts";
import { aboutMismatch, matches } from "../prediction.ts";
import { feedbackIn, type Question } from "./question.ts";

export function predict(root: HTMLElement): Question {
  const box = one<HTMLTextAreaElement>(root, "textarea");
  const { right = "", names = "" } = box.dataset;
  const printedNames = names.split(" ").filter(Boolean);
  const says = (known = "") => matches(box.value, known, printedNames);
  return {
    field: {
      original: "",
      get value() {
        return box.value;
      },
      set value(text) {
        box.value = text;
      },
    },
    listen(onInput, onCheck) {
      box.addEventListener("input", onInput);
      box.addEventListener("keydown", (event) => {
        const enterChecks = box.rows === 1 || event.ctrlKey || event.metaKey;
        if (event.key !== "Enter" || !enterChecks) return;
        event.preventDefault();
        onCheck();
      });
    },
    check() {
      if (!box.value.trim()) return { passed: false, feedback: ["Type your prediction first."] };
      if (says(right)) {
        const isExact = box.value.trim() === right.trim();
        return {
          passed: true,
          feedback: [isExact ? "That is what it prints." : `It prints ${right.trim()}.`],
        };
      }
      const foreseen = all(root, "[data-wrong]").find(({ dataset }) => says(dataset.wrong));
      if (foreseen) return { passed: false, feedback: feedbackIn(foreseen) };
      return { passed: false, feedback: [aboutMismatch(box.value, right, printedNames)] };
    },
  };
}
