// Small pieces that the sections of "Your work" share.
import { onSite } from "../../site/course.ts";
import { create } from "../../site/page.ts";
import type { Saved } from "../storage.ts";

export function linkTo(text: string, path: string): HTMLElement {
  return Object.assign(create("a", text), { href: onSite(path) });
}

export const hasAnswer = ({ answer, earlier = [] }: Saved) =>
  answer !== undefined || earlier.length > 0;

export function outcomeOf(saved: Saved): "passed" | "begun" | "not begun" {
  if (saved.passed) return "passed";
  return hasAnswer(saved) || saved.hints ? "begun" : "not begun";
}

/** Hands over each choice of files in turn, even one that was made before this script came. */
export function onFiles(input: HTMLInputElement, open: (files: File[]) => Promise<void>): void {
  let opening = Promise.resolve();
  const take = () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // or choosing the same file again would be no change
    if (files.length) opening = opening.then(() => open(files));
  };
  input.addEventListener("change", take);
  take();
}
