// A reader's work as a whole: every item, including those that this release knows nothing of.
import { opened, PREFIX, type Saved, VERSION } from "./storage.ts";

/** Each item's text as it is stored, by its key without the prefix. */
export type Items = Map<string, string>;

const KNOWN_KEY = /^(exercise:|example:|lesson:|(playground|bookmark|name)$)/;

const isText = (value: unknown) => typeof value === "string";
const isFlag = (value: unknown) => typeof value === "boolean";
const FIELDS: Record<keyof Saved | "undo", (value: unknown) => boolean> = {
  answer: isText,
  earlier: (value) => Array.isArray(value) && value.every(isText),
  undo: isText,
  correct: isFlag,
  passed: isFlag,
  hints: (value) => Number.isInteger(value) && Number(value) >= 0,
  read: isFlag,
  lesson: isText,
  section: isText,
  name: isText,
};

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The JSON object in some text, if that is what it holds. */
export function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** An item is "unknown" if only a later release can read it. */
export function readItem(key: string, text: string): Saved | "unknown" | "damaged" {
  if (!KNOWN_KEY.test(key)) return "unknown";
  const record = objectIn(text) ?? {};
  const { version } = record;
  if (typeof version === "number" && version > VERSION) return "unknown";
  const isSound =
    (version === 1 || version === VERSION) &&
    Object.entries(FIELDS).every(([name, fits]) => !(name in record) || fits(record[name]));
  return isSound ? opened(key, record) : "damaged";
}

/** A damaged record counts as empty, here as on every page, so it never spoils a saved file. */
export function itemsIn(storage: Storage): Items {
  const items: Items = new Map();
  for (const name of Object.keys(storage).sort()) {
    if (!name.startsWith(PREFIX)) continue;
    const key = name.slice(PREFIX.length);
    const text = storage.getItem(name) ?? "";
    if (readItem(key, text) !== "damaged") items.set(key, text);
  }
  return items;
}

/** Stores all of them, or else puts back what was there and throws. */
export function storeAll(storage: Storage, items: Items): void {
  const replaced: [name: string, text: string | null][] = [];
  try {
    for (const [key, text] of items) {
      const before = storage.getItem(PREFIX + key);
      storage.setItem(PREFIX + key, text);
      replaced.push([PREFIX + key, before]);
    }
  } catch (error) {
    // Going backwards, each step returns to a state for which there was room.
    for (const [name, text] of replaced.reverse()) {
      if (text === null) storage.removeItem(name);
      else storage.setItem(name, text);
    }
    throw error;
  }
}
