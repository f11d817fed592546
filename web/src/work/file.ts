// Saved work as a file. docs/architecture.md describes the format: later releases must still read it.
import { type Items, isObject, objectIn, readItem } from "./items.ts";

const FORMAT = "decision-boundaries-work";
const VERSION = 1;
/** A browser stores about 5 million characters for a site, each of up to three bytes in a file. */
const MOST_MB = 20;

/** What bytes that are not text become. One that a reader typed is written as an escape. */
const LOST_LETTER = "\ufffd";

const EMPTY = "It is empty.";
const TOO_LARGE = `It is over ${MOST_MB} MB, which is more than saved work can be.`;
const UNREADABLE = "The browser could not read it. It may have been moved, or be a folder.";
const FOREIGN = "It is not a file that “Save my work” made.";
const DAMAGED = "It is damaged or was cut short.";
const LATER = "It was saved by a later version of the course. Open it in that version.";

export interface WorkFile {
  items: Items;
  saved: Date | undefined;
}

export function writeWorkFile(items: Items, saved: Date): string {
  const records = [...items].map(([key, text]) => [key, objectIn(text) ?? text]);
  const file = { format: FORMAT, version: VERSION, saved, items: Object.fromEntries(records) };
  return `${JSON.stringify(file, null, 2).replaceAll(LOST_LETTER, "\\ufffd")}\n`;
}

/** Unlike `blob.text()`, this heeds the mark with which an editor starts a file of UTF-16. */
function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(UNREADABLE));
    reader.readAsText(blob);
  });
}

function itemsOf(records: unknown): Items {
  if (!isObject(records)) throw new Error(DAMAGED);
  const items: Items = new Map();
  for (const [key, record] of Object.entries(records)) {
    const text = typeof record === "string" ? record : JSON.stringify(record);
    if (readItem(key, text) === "damaged") throw new Error(DAMAGED);
    items.set(key, text);
  }
  return items;
}

/** Throws, with a message for the reader, unless all of the file can be opened. */
export async function readWorkFile(blob: Blob): Promise<WorkFile> {
  if (blob.size > MOST_MB * 1e6) throw new Error(TOO_LARGE);
  const text = (await textOf(blob)).trim();
  if (!text) throw new Error(EMPTY);
  const file = objectIn(text);
  if (!file) throw new Error(text.includes(`"${FORMAT}"`) ? DAMAGED : FOREIGN);
  if (file.format !== FORMAT) throw new Error(FOREIGN);
  if (text.includes(LOST_LETTER)) throw new Error(DAMAGED);
  if (file.version !== VERSION) throw new Error(Number(file.version) > VERSION ? LATER : DAMAGED);
  const saved = new Date(typeof file.saved === "string" ? file.saved : Number.NaN);
  return { items: itemsOf(file.items), saved: Number.isNaN(saved.getTime()) ? undefined : saved };
}
