// Readies a page for paper, and puts it back afterwards.
import { offerReload, whyNotImported } from "./fetching.ts";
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

async function openHandout(article: HTMLElement, asked: string): Promise<void> {
  const copy = article.cloneNode(true) as HTMLElement;
  article.hidden = true;
  const loaded = await import("./handout.ts").catch(() => undefined);
  if (loaded) loaded.showHandout(article, copy, asked);
  else offerReload(await whyNotImported());
}

/** Call this before the reader's work is put into the page, or a handout would show it. */
export function setUpPrinting(): void {
  const asked = new URLSearchParams(location.search).get("print");
  const lesson = document.querySelector<HTMLElement>("article:has(.exercise)");
  if (asked && lesson) openHandout(lesson, asked);
  addEventListener("beforeprint", () => {
    putBack();
    copyWhatWasTyped();
    unfold();
  });
  addEventListener("afterprint", putBack);
}
