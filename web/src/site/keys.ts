// What a keyboard can do on any page.
import { all } from "./page.ts";

const TURNS: Record<string, string> = { n: "next", ".": "next", p: "prev", ",": "prev" };
const TAKES_KEYS = "input:not([type=radio]), select, textarea, [contenteditable], .md-search *";

function turnPage({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (!TURNS[key] || ctrlKey || metaKey || altKey) return;
  if (target instanceof Element && target.matches(TAKES_KEYS)) return;
  const page = document.querySelector<HTMLLinkElement>(`link[rel=${TURNS[key]}]`);
  if (page) location.assign(page.href);
}

/** A box that is too narrow for what it holds takes the focus, so that arrow keys can scroll it. */
function letKeysScroll(boxes: ResizeObserverEntry[]): void {
  for (const { target } of boxes) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
}

export function setUpKeys(article: HTMLElement): void {
  addEventListener("keydown", turnPage);
  const observer = new ResizeObserver(letKeysScroll);
  for (const box of all(article, "table:not([class]), pre > code")) observer.observe(box);
}
