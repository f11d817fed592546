// Where a reader should go on from. docs/architecture.md describes what is stored for this.
import type { Saved } from "./storage.ts";

export interface Standing {
  /** The lesson's address, from the top of the site. */
  path: string;
  passed: number;
  exercises: number;
  /** Whether the reader has ever come to its last section. */
  read: boolean;
}

export interface Step {
  path: string;
  /** Whether the reader has begun this lesson. */
  isBegun: boolean;
  section?: string | undefined;
}

const isSolved = ({ passed, exercises }: Standing) => exercises > 0 && passed === exercises;

/** `lessons` are in the course's order. There is no step for a reader who has finished them all. */
export function nextStep(lessons: Standing[], { lesson, section }: Saved): Step | undefined {
  const last =
    lessons.find(({ path }) => path === lesson) ?? lessons.findLast(({ passed }) => passed > 0);
  if (last && last.path === lesson && section && !isSolved(last)) {
    return { path: last.path, isBegun: true, section };
  }
  const onwards = [...lessons.slice(last ? lessons.indexOf(last) : 0), ...lessons];
  const next = onwards.find((each) => !each.read && !isSolved(each));
  return next && { path: next.path, isBegun: next.passed > 0 };
}
