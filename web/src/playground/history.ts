// The history of a reader's hand-placed points: what Undo goes back through, and what is stored,
// as links. A set that gives way to another, here or in another tab, is stored beside it.
import type { Store } from "../work/storage.ts";

const KEY = "playground";
const MOST_SETS = 20;

/** What tells one set from another, whatever the sliders were. It is empty if there are no points. */
export function setIn(link: string): string {
  const fields = new URLSearchParams(link);
  return fields.get("points") ? `${fields.get("data")} ${fields.get("points")}` : "";
}

/** `Moment` is whatever lets the page go back to how it was. */
export class PointHistory<Moment> {
  /** The stored link, for as long as the reader's points descend from it. */
  origin: string | undefined;
  private readonly store: Store;
  private readonly steps: { before: Moment; startsAnotherSet: boolean }[] = [];

  constructor(store: Store) {
    this.store = store;
    this.origin = this.load().newest;
  }

  /** The earlier sets come oldest first. */
  private load(): { newest: string | undefined; earlier: string[] } {
    const { answer, earlier = [] } = this.store.load(KEY);
    return { newest: answer, earlier: [...earlier] };
  }

  /** Loading a file may have left more than the most. Then the list only stops growing. */
  private save(newest: string, earlier: string[]): boolean {
    const most = Math.max(MOST_SETS, this.load().earlier.length);
    this.origin = newest;
    return this.store.save(KEY, { answer: newest, earlier: earlier.slice(-most) });
  }

  /** Notes a change that Undo can take back. */
  push(before: Moment, startsAnotherSet: boolean): void {
    this.steps.push({ before, startsAnotherSet });
    if (startsAnotherSet) this.origin = undefined;
  }

  /** How things were before the last change, if this visit has any left. */
  pop(): Moment | undefined {
    const step = this.steps.pop();
    if (step?.startsAnotherSet) this.origin = undefined;
    return step?.before;
  }

  /** Each stored set in turn, round and round. */
  earlierSet(): string | undefined {
    const { newest, earlier } = this.load();
    if (newest && !this.origin) return newest;
    const previous = earlier.pop();
    if (previous) this.save(previous, [newest ?? previous, ...earlier]);
    return previous;
  }

  /** Returns whether the points will outlast the page. */
  keep(link: string): boolean {
    const { newest, earlier } = this.load();
    if (newest && newest !== this.origin) earlier.push(newest);
    const others = new Map(earlier.map((each) => [setIn(each), each]));
    others.delete(setIn(link));
    others.delete("");
    return this.save(link, [...others.values()]);
  }
}
