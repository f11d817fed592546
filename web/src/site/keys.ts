// What a keyboard can do on any page.
import { all } from "./page.ts";

/** A box that is too narrow for what it holds takes the focus, so that arrow keys can scroll it. */
function letKeysScroll(boxes: ResizeObserverEntry[]): void {
  for (const { target } of boxes) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
}

export function setUpKeys(article: HTMLElement): void {
  const observer = new ResizeObserver(letKeysScroll);
  for (const box of all(article, "table:not([class]), pre > code")) observer.observe(box);
}
