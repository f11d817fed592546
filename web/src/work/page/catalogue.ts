// What there is to do in the course, as lessonkit/site/summaries.py and theme/work.html tell it.
import { one } from "../../site/page.ts";

export interface Control {
  name: string;
  label: string;
  /** The words for each value, unless it is shown as a number. */
  settings: string[];
}

export interface Exercise {
  id: string;
  title: string;
  is_code: boolean;
  /** Those of the lab whose settings are the answer. */
  controls: Control[];
}

/** A lesson, or another page that has exercises or examples. */
export interface Lesson {
  path: string;
  /** As in the outline, with its number. */
  label: string;
  is_lesson: boolean;
  exercises: Exercise[];
  examples: { id: string; anchor: string }[];
  /** The HTML of each choice that has a formula. */
  choices: string[];
}

export const lessons: Lesson[] = JSON.parse(one(document, "[data-catalogue]").textContent);
export const exercises = lessons.flatMap((lesson) => lesson.exercises);

export const scriptName = (example: string) => `${example.split("/").at(-1)}.py`;

/** The name and the place on the site of whatever a key's answer belongs to, if it is still there. */
export function placeOf(key: string): [name: string, path: string] | undefined {
  if (key === "playground") return ["The playground", "playground/"];
  for (const { path, exercises, examples } of lessons) {
    const exercise = exercises.find(({ id }) => key === `exercise:${id}`);
    if (exercise) return [exercise.title, `${path}#${exercise.id}`];
    const example = examples.find(({ id }) => key === `example:${id}`);
    if (example) return [scriptName(example.id), `${path}#${example.anchor}`];
  }
  return undefined;
}
