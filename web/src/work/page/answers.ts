// Students' answers, by lesson and exercise. What comes from a file is only ever shown as text.
import { counted, create, holding } from "../../site/page.ts";
import { objectIn } from "../items.ts";
import type { Saved } from "../storage.ts";
import { otherAnswers } from "../undoing.ts";
import { type Control, type Exercise, type Lesson, lessons } from "./catalogue.ts";
import { linkTo } from "./parts.ts";
import type { Student } from "./students.ts";

const UNKNOWN = "saved by a later version of the course";

/** The course's own HTML for each choice that has a formula, by the text that is stored for it. */
const drawnChoices = new Map(
  lessons
    .flatMap(({ choices }) => choices)
    .map((innerHTML) => Object.assign(create("p", ""), { innerHTML }))
    .map((choice) => [choice.textContent.trim(), choice]),
);

/** It is empty if the answer sets none of these controls. */
function settingsIn(answer: string, controls: Control[]): string {
  const values = objectIn(answer) ?? {};
  const said = controls.flatMap(({ name, label, settings }) => {
    const value = values[name];
    if (typeof value !== "number") return [];
    return [`${label} = ${settings[value] ?? String(value).replace("-", "−")}`];
  });
  return said.join(", ");
}

function shown(answer: string, { is_code, controls }: Exercise): Node {
  if (!answer.trim()) return create("p", "Left blank", "aside");
  if (is_code) return create("pre", answer);
  const drawn = drawnChoices.get(answer)?.cloneNode(true);
  return drawn ?? create("p", settingsIn(answer, controls) || answer);
}

/** What a fold holds is made when it first opens, since a class has thousands of answers. */
function fold(summary: (Node | string)[], contents: () => Node[], isOpen = false): HTMLElement {
  const details = holding("details", [holding("summary", summary)]);
  const fill = () => details.append(...contents());
  if (isOpen) fill();
  else details.addEventListener("toggle", fill, { once: true });
  return Object.assign(details, { open: isOpen });
}

function verdictOf({ passed, correct, hints }: Saved): string {
  const pass = correct ? "passed" : "passed earlier";
  return [passed ? pass : "not passed", ...(hints ? [counted(hints, "hint")] : [])].join(", ");
}

function entryOf(student: Student, exercise: Exercise): HTMLElement {
  const saved = student.workOn(exercise);
  const outcome = student.outcomeOf(exercise);
  const verdict = create("small", outcome === "unknown" ? UNKNOWN : verdictOf(saved));
  const entry = holding("li", [create("b", student.label), " ", verdict]);
  entry.dataset.outcome = outcome;
  if (saved.answer !== undefined) entry.append(shown(saved.answer, exercise));
  const earlier = otherAnswers(saved).reverse();
  const showEarlier = () => earlier.map((answer) => shown(answer, exercise));
  if (earlier.length) entry.append(fold([counted(earlier.length, "earlier answer")], showEarlier));
  return entry;
}

const whoBegan = (students: Student[], exercise: Exercise) =>
  students.filter((student) => student.outcomeOf(exercise) !== "not begun");

function exerciseFold(students: Student[], exercise: Exercise, { path }: Lesson): HTMLElement {
  const began = whoBegan(students, exercise);
  const passed = began.filter((student) => student.workOn(exercise).passed);
  const count = create("small", `${passed.length} of ${students.length} passed`);
  const contents = () => {
    // In this tab, it would close the files.
    const link = linkTo("Open the exercise in a new tab", `${path}#${exercise.id}`);
    const entries = began.map((student) => entryOf(student, exercise));
    return [
      holding("ul", entries),
      holding("p", [Object.assign(link, { target: "_blank" })], "aside"),
    ];
  };
  const isOne = students.length === 1;
  return fold(isOne ? [exercise.title] : [exercise.title, " ", count], contents, isOne);
}

export function answersOf(students: Student[], chosen: Lesson[]): HTMLElement[] {
  const isOpen = students.length === 1 || chosen.length === 1;
  const folds = chosen.flatMap((lesson) => {
    const begun = lesson.exercises.filter((exercise) => whoBegan(students, exercise).length);
    const contents = () => begun.map((exercise) => exerciseFold(students, exercise, lesson));
    return begun.length ? [fold([lesson.label], contents, isOpen)] : [];
  });
  return folds.length ? folds : [create("p", "There are no answers here yet.")];
}
