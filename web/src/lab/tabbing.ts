// A browser scrolls only the focused control into view, but a control is no use without its picture.
import { one } from "../site/page.ts";
import { clamp } from "./numbers.ts";

/** In pixels: room for a focus ring. */
const MARGIN = 6;

/** Scrolls as little as will show each part. Where they can't all be shown, the later ones win. */
function reveal(scroller: Element | Window, ceiling: number, parts: Element[]): void {
  let by = 0;
  for (const part of parts) {
    const { top, bottom } = part.getBoundingClientRect();
    by = clamp(by, [bottom + MARGIN - innerHeight, top - MARGIN - ceiling]);
  }
  scroller.scrollBy(0, by);
}

function spans(part: Element, x: number): boolean {
  const { left, right } = part.getBoundingClientRect();
  return left < x && x < right;
}

function revealWithPicture(lab: HTMLElement, control: Element): void {
  const stage = one(lab, ".lab-stage");
  const side = control.closest(".lab-side");
  const isFullScreen = lab.closest("dialog");
  const scroller = isFullScreen ? lab : window;
  const bar = isFullScreen ? one(lab, ".lab-tools") : document.querySelector(".md-header");
  if (bar?.contains(control)) return;
  const ceiling = bar?.getBoundingClientRect().bottom ?? 0;
  const { left, width, height } = stage.getBoundingClientRect();
  if (!side) {
    reveal(scroller, ceiling, [control]);
  } else if (spans(side, left + width / 2)) {
    // The controls are under the picture, and slide behind it.
    reveal(scroller, ceiling + height, [side, control]);
  } else if (isFullScreen) {
    reveal(scroller, ceiling, [control]); // the picture beside it never moves
  } else reveal(scroller, ceiling, [stage.parentElement ?? stage, one(lab, ".picture"), control]);
}

/** It waits for the Tab key, and not for focus, so that nothing moves under a hand. */
export function revealOnTab(lab: HTMLElement): void {
  const follow = () => {
    const focused = document.activeElement;
    if (focused && focused !== lab && lab.contains(focused)) revealWithPicture(lab, focused);
  };
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") requestAnimationFrame(follow);
  });
}
