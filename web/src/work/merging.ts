// Joining the work in a file to the work that is here, so that neither loses anything.
import { setIn } from "../playground/history.ts";
import { type Items, readItem } from "./items.ts";
import { type Saved, VERSION } from "./storage.ts";

export interface Merge {
  /** The items to store. */
  changes: Items;
  /** The keys for which each side had an answer of its own. Undo has the one that isn't on show. */
  contested: string[];
  /** The keys for which the two sides differ, in a way that only a later release can join. */
  leftOut: string[];
}

/** What tells one answer from another. It is undefined where there is no answer. */
function identityOf(key: string, answer: string | undefined): string | undefined {
  return key === "playground" && answer ? setIn(answer) || undefined : answer;
}

/** The answer that is here stays on show, unless only the file's is known to be right. */
function joinAnswers(key: string, here: Saved, loaded: Saved): Saved {
  const identity = (answer: string | undefined) => identityOf(key, answer);
  const isBetter = identity(here.answer) === undefined || (loaded.correct && !here.correct);
  const takesLoaded = isBetter && identity(loaded.answer) !== undefined;
  const [shown, other] = takesLoaded ? [loaded, here] : [here, loaded];
  const own = here.earlier ?? [];
  const seen = new Set([undefined, shown.answer, ...own].map(identity));
  const isNew = (answer: string | undefined): answer is string => {
    const wasSeen = seen.has(identity(answer));
    seen.add(identity(answer));
    return !wasSeen;
  };
  // The other side's answer goes last, where Undo comes to it first.
  const displaced = [other.answer].filter(isNew);
  const earlier = [...(loaded.earlier ?? []).filter(isNew), ...own, ...displaced];
  return { answer: shown.answer, correct: shown.correct, earlier };
}

/** `lessons` has their addresses in order, and the bookmark that is further on is kept. */
function join(key: string, here: Saved, loaded: Saved, lessons: string[]): Saved {
  const position = ({ lesson = "" }: Saved) => lessons.indexOf(lesson);
  if (key === "bookmark") return position(loaded) > position(here) ? loaded : here;
  return {
    ...loaded,
    ...here,
    ...joinAnswers(key, here, loaded),
    passed: here.passed || loaded.passed,
    read: here.read || loaded.read,
    hints: Math.max(here.hints ?? 0, loaded.hints ?? 0),
  };
}

/** A record's text, without the fields that say no more than their absence would. */
function recordOf(saved: Saved): string {
  const says = (value: unknown) => !["false", "0", "[]"].includes(JSON.stringify(value));
  const fields = Object.entries(saved).filter(([, value]) => says(value));
  fields.sort(([a], [b]) => a.localeCompare(b));
  return JSON.stringify({ ...Object.fromEntries(fields), version: VERSION });
}

export function merge(here: Items, loaded: Items, lessons: string[]): Merge {
  const merged: Merge = { changes: new Map(), contested: [], leftOut: [] };
  for (const [key, text] of loaded) {
    const present = here.get(key);
    if (present === undefined) merged.changes.set(key, text);
    if (present === undefined || present === text) continue;
    const [ours, theirs] = [readItem(key, present), readItem(key, text)];
    if (typeof ours === "string" || typeof theirs === "string") {
      merged.leftOut.push(key);
      continue;
    }
    const record = recordOf(join(key, ours, theirs, lessons));
    if (record === recordOf(ours)) continue;
    merged.changes.set(key, record);
    const [one, another] = [ours, theirs].map(({ answer }) => identityOf(key, answer));
    if (one !== undefined && another !== undefined && one !== another) merged.contested.push(key);
  }
  return merged;
}
