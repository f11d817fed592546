// Readies a page for paper, and puts it back afterwards.
import { all, create } from "./page.ts";

function putBack(): void {
  for (const copy of all(document, ".typed")) copy.remove();
  for (const details of all<HTMLDetailsElement>(document, "[data-folded]")) {
    details.open = false;
    delete details.dataset.folded;
  }
}

/** A text box prints only as much as it shows, so plain text takes its place. */
function copyWhatWasTyped(): void {
  for (const box of all<HTMLTextAreaElement>(document, ".code textarea")) {
    const editor = box.closest(".prism-code-editor") ?? box;
    editor.after(create("pre", box.value, "typed"));
  }
}

/** Not every browser lets print.css do this. The mark lets it still keep answers off the paper. */
function unfold(): void {
  for (const details of all<HTMLDetailsElement>(document, "article details:not([open])")) {
    details.open = true;
    details.dataset.folded = "";
  }
}

export function setUpPrinting(): void {
  addEventListener("beforeprint", () => {
    putBack();
    copyWhatWasTyped();
    unfold();
  });
  addEventListener("afterprint", putBack);
}
