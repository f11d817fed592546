// Says whether the browser will keep what is stored.
import { button, one, write } from "../../site/page.ts";
import { askToKeep } from "../persisting.ts";

const SAID = {
  blocked: "This browser is blocking the site's storage, so it keeps none of your work.",
  kept: "This browser has agreed to keep your work, until you clear the site's data.",
  unasked: "This browser has not agreed to keep your work.",
  refused: "This browser was asked, and has not agreed to keep your work.",
  insecure: "On plain http, a browser can't be asked to keep your work.",
  unable: "This browser can't be asked to keep your work.",
};

export function isBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

async function standing(wasAsked: boolean): Promise<keyof typeof SAID> {
  if (isBlocked()) return "blocked";
  if (!navigator.storage?.persist) return isSecureContext ? "unable" : "insecure";
  if (await navigator.storage.persisted().catch(() => false)) return "kept";
  return wasAsked ? "refused" : "unasked";
}

/** Returns a function that asks the browser, and shows its answer. */
export function setUpKeeping(root: HTMLElement): () => void {
  const status = one(root, "[role=status]");
  const keep = button(root, "keep");
  let wasAsked = false;

  async function show(): Promise<void> {
    const state = await standing(wasAsked);
    root.dataset.state = state;
    write(status, SAID[state]);
    const canAsk = state === "unasked" || state === "refused";
    if (!canAsk && document.activeElement === keep) status.focus();
    keep.hidden = !canAsk;
  }

  async function ask(insists: boolean): Promise<void> {
    await askToKeep({ insists });
    wasAsked = true;
    await show();
  }

  keep.addEventListener("click", () => ask(true));
  // It may have been asked on another page meanwhile.
  for (const event of ["focus", "pageshow", "storage"]) addEventListener(event, show);
  void show();
  return () => ask(false);
}
