// The course's outline: beside the page on a wide screen, and in a drawer on a narrow one.
import { all, one } from "./page.ts";

/** Not `scrollIntoView`, which would move the page too. Which box scrolls depends on the width. */
function centre(link: HTMLElement, outline: HTMLElement): void {
  const middle = ({ top, height }: DOMRect) => top + height / 2;
  for (const box of all(outline, ".md-sidebar__scrollwrap, .md-nav--primary > .md-nav__list")) {
    box.scrollTop += middle(link.getBoundingClientRect()) - middle(box.getBoundingClientRect());
  }
}

export function setUpDrawer(outline: HTMLElement): void {
  const toggle = one<HTMLInputElement>(document, "#__drawer"); // Material's styles follow this
  const button = one(document, "button[for=__drawer]");
  const start =
    outline.querySelector<HTMLElement>("a.md-nav__link--active") ?? one(outline, "li a");

  function setOpen(isOpen: boolean): void {
    toggle.checked = isOpen;
    button.ariaExpanded = String(isOpen);
    if (!isOpen) return;
    start.focus();
    centre(start, outline);
  }

  button.addEventListener("click", () => setOpen(!toggle.checked));
  toggle.addEventListener("change", () => setOpen(toggle.checked));
  outline.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) setOpen(false);
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !toggle.checked) return;
    setOpen(false);
    button.focus();
  });
  centre(start, outline);
}
