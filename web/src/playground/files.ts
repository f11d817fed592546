// The ways that a reader can give the page a table: choosing, dropping or pasting it.
import { one } from "../site/page.ts";

/** Says whether the table was opened. */
type Open = (file: File) => Promise<boolean>;

const pasted = (text: string) => new File([text], "The pasted table");

/**
 * Some phone keyboards insert the clipboard's text without a paste, so lines that come all at once
 * count as one. They leave the box, or the next ones would be added to them.
 */
function watchBox(box: HTMLTextAreaElement, open: Open): void {
  const lineCount = () => box.value.split("\n").length;
  let linesBefore = 1;
  let settling: ReturnType<typeof setTimeout> | undefined;
  const empty = () => {
    box.value = "";
    linesBefore = 1;
  };
  const takePaste = () => {
    clearTimeout(settling);
    if (lineCount() > linesBefore + 1) {
      void open(pasted(box.value));
      empty();
    }
    linesBefore = lineCount();
  };
  box.addEventListener("input", () => {
    clearTimeout(settling);
    settling = setTimeout(takePaste);
  });
  box.addEventListener("change", async () => {
    takePaste();
    // What was typed can't be pasted again, so it stays until it has been opened.
    if (box.value && (await open(pasted(box.value)))) empty();
  });
}

export function onFile(root: HTMLElement, open: Open): void {
  const chooser = one<HTMLInputElement>(root, "[type=file]");
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await open(file);
    chooser.value = ""; // so that the same file, once mended, can be opened again
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void open(file);
  });

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    void open(pasted(text));
  });
  watchBox(one(root, "[name=paste]"), open);
}

/** Nothing, if the file can't be read. */
export function inBase64(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").at(-1));
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(file);
  });
}
