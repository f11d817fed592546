// Saved work as a file. docs/architecture.md describes the format: later releases must still read it.
import { type Items, isObject, objectIn, readItem } from "./items.ts";

const FORMAT = "decision-boundaries-work";
const VERSION = 1;
/** A browser stores about 5 million characters for a site, each of up to three bytes in a file. */
const MOST_MB = 20;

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
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Some editors save as UTF-16, which they mark at the start. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

function textOf(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(new TextDecoder(encoding).decode(bytes).includes(FORMAT) ? DAMAGED : FOREIGN);
  }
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
  const bytes = await blob.arrayBuffer().catch(() => {
    throw new Error(UNREADABLE);
  });
  const text = textOf(new Uint8Array(bytes)).trim();
  if (!text) throw new Error(EMPTY);
  const file = objectIn(text);
  if (!file) throw new Error(text.includes(`"${FORMAT}"`) ? DAMAGED : FOREIGN);
  if (file.format !== FORMAT) throw new Error(FOREIGN);
  if (file.version !== VERSION) throw new Error(Number(file.version) > VERSION ? LATER : DAMAGED);
  const saved = new Date(typeof file.saved === "string" ? file.saved : Number.NaN);
  return { items: itemsOf(file.items), saved: Number.isNaN(saved.getTime()) ? undefined : saved };
}
