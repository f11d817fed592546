// What a reader's browser keeps. docs/architecture.md describes the format: later releases must
// still read it. One key per item, read again before each write, lets two tabs work side by side.
export const VERSION = 2;
export const PREFIX = "decision-boundaries:";

export interface Saved {
  /** The reader's code, prediction or choice. Absent while it is the page's own. */
  answer?: string | undefined;
  /** The answers that Undo can bring back, oldest first. */
  earlier?: string[];
  /** Whether Check passed this very answer. */
  correct?: boolean;
  /** Whether Check ever passed one. */
  passed?: boolean;
  hints?: number;
  /** Of a lesson: whether the reader has come to its last section. */
  read?: boolean;
  /** Of the bookmark: the lesson that was read last, and the section, unless it was the last. */
  lesson?: string;
  section?: string | undefined;
  /** Of the name: what the reader wants their saved files to say. */
  name?: string | undefined;
}

type Stored = Saved & { version?: number; undo?: string };

/** Version 1 had `undo`, which was one answer or lines of links, and no `correct`. */
function fromVersion1(key: string, { undo, ...saved }: Stored): Saved {
  if (typeof undo === "string") saved.earlier = key === "playground" ? undo.split("\n") : [undo];
  if (saved.passed && saved.answer !== undefined) saved.correct = true;
  return saved;
}

/** What a record says, in today's terms. That is nothing, if its version is unknown. */
export function opened(key: string, { version, ...saved }: Stored): Saved {
  if (version === 1) return fromVersion1(key, saved);
  return version === VERSION ? saved : {};
}

type Shelf = Pick<Storage, "getItem" | "setItem">;

export class Store {
  private readonly shelf: () => Shelf;
  /** What could not be stored lasts as long as the page. */
  private readonly unstored = new Map<string, Saved>();
  private readonly onSave: (() => void)[] = [];

  /** It takes a function because, where storage is blocked, even naming `localStorage` throws. */
  constructor(shelf: () => Shelf) {
    this.shelf = shelf;
  }

  private read(key: string): Stored {
    try {
      return JSON.parse(this.shelf().getItem(PREFIX + key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  /** Returns whether it was stored. A later release's record is left as it is. */
  private write(key: string, saved: Saved): boolean {
    if ((this.read(key).version ?? VERSION) > VERSION) return false;
    try {
      this.shelf().setItem(PREFIX + key, JSON.stringify({ ...saved, version: VERSION }));
      return true;
    } catch {
      return false;
    }
  }

  load(key: string): Saved {
    return this.unstored.get(key) ?? opened(key, this.read(key));
  }

  /** Returns whether the change will outlast the page. */
  save(key: string, change: Saved): boolean {
    const saved = { ...this.load(key), ...change };
    const isStored = this.write(key, saved);
    if (isStored) this.unstored.delete(key);
    else this.unstored.set(key, saved);
    for (const callback of this.onSave) callback();
    return isStored;
  }

  /** Calls back now, and whenever another tab, or a page visited since, may have changed an item. */
  follow(key: string, callback: () => void): void {
    followOtherPages((changed) => changed === PREFIX + key, callback);
  }

  /** The same for every item, and for this page's own changes too. */
  followAll(callback: () => void): void {
    this.onSave.push(callback);
    followOtherPages(() => true, callback);
  }
}

function followOtherPages(matters: (key: string | null) => boolean, callback: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (matters(key)) callback();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) callback();
  });
  callback();
}

export const store = new Store(() => localStorage);
