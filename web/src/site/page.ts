// Small helpers for the page's elements.

/** The element that the build is known to have put there. */
export function one<T extends Element = HTMLElement>(within: ParentNode, selector: string): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function all<T extends Element = HTMLElement>(within: ParentNode, selector: string): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export const button = (within: ParentNode, action: string) =>
  one<HTMLButtonElement>(within, `[data-action=${action}]`);

type Tag = keyof HTMLElementTagNameMap;

/** A new element that holds some text. */
export function create(tag: Tag, text: string, style = ""): HTMLElement {
  const element = document.createElement(tag);
  element.textContent = text;
  if (style) element.className = style;
  return element;
}

/** A new element that holds others. A string among them stays text. */
export function holding(tag: Tag, contents: (Node | string)[], style = ""): HTMLElement {
  const element = create(tag, "", style);
  element.append(...contents);
  return element;
}

/** Leaves the same text alone, so that a screen reader doesn't hear it again. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const counted = (count: number, thing: string) =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
