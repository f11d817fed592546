// Handing text to the reader, by the clipboard or as a file.
import { fetchText, offerReload } from "./fetching.ts";
import { create } from "./page.ts";

/** Some browsers allow a copy for no longer than this after a click. */
const CLICK_LASTS_MS = 1000;

/** Only https and localhost have this way. */
async function copyWhenMade(text: Promise<string>): Promise<boolean> {
  try {
    // Safari allows a write only during the click, so the clipboard is handed the promise.
    const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
    blob.catch(() => {}); // `copy` reports this, even where there is no clipboard to take it
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** The way that works on plain http, but only soon after a click. */
function copyBySelecting(text: string, near: Element): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const box = document.createElement("textarea");
  box.value = text;
  box.readOnly = true; // or a phone would raise its keyboard
  box.style.cssText = "position: fixed; top: 0; opacity: 0";
  near.after(box); // outside an open dialog, nothing can be selected
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** Puts text on the clipboard, and says so in `status`. Fails only if the text can't be made. */
export async function copy(text: Promise<string>, status: Element, said: string): Promise<void> {
  const pressed = document.activeElement as HTMLElement | null;
  const clickedAt = Date.now();
  status.textContent = "";
  const [isCopied, content] = await Promise.all([copyWhenMade(text), text]);
  if (isCopied || copyBySelecting(content, status)) {
    status.textContent = said;
  } else if (Date.now() - clickedAt < CLICK_LASTS_MS) {
    status.textContent = "This browser did not allow the copy.";
  } else {
    const again = create("button", "Copy now");
    again.addEventListener("click", () => {
      pressed?.focus();
      void copy(text, status, said);
    });
    status.replaceChildren("Ready. ", again);
  }
}

/** An address from which a Python script downloads. */
export function addressOfScript(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/x-python" }));
}

/** Downloads what is at another address, under the name of a link's own file. */
export function saveInPlaceOf({ pathname }: HTMLAnchorElement, address: string): void {
  const link = document.createElement("a");
  link.href = address;
  link.download = pathname.split("/").at(-1) ?? "";
  link.click();
}

/** Chromium downloads a link's file past the service worker, and so not from a kept copy. */
export function setUpNotebookLink(link: HTMLElement): void {
  link.addEventListener("click", async (event) => {
    if (!(link instanceof HTMLAnchorElement && navigator.serviceWorker?.controller)) return;
    event.preventDefault();
    const text = await fetchText(link.href).catch((error) => offerReload(error.message));
    const type = "application/x-ipynb+json";
    if (text) saveInPlaceOf(link, URL.createObjectURL(new Blob([text], { type })));
  });
}
