// The table of who has passed what: a row for each student, and a column for each lesson or exercise.
import { create, holding } from "../../site/page.ts";
import type { Exercise, Lesson } from "./catalogue.ts";
import type { Student } from "./students.ts";

const SIGNS = { passed: "✓", begun: "begun", "not begun": "–", unknown: "?" };

interface Column {
  heading: HTMLElement;
  exercises: Exercise[];
  cell(student: Student): HTMLElement;
}

/** A cell that is brief for the eye, and in full for a screen reader. */
function abridged(tag: "td" | "th", brief: string, full: string): HTMLElement {
  const seen = create("span", brief);
  seen.ariaHidden = "true";
  seen.title = full;
  return holding(tag, [seen, create("span", full, "spoken")]);
}

function heading(cell: HTMLElement, scope: "row" | "col"): HTMLElement {
  return Object.assign(cell, { scope });
}

function shaded(cell: HTMLElement, share: number): HTMLElement {
  cell.style.setProperty("--share", String(share));
  return cell;
}

function countColumn(top: HTMLElement, exercises: Exercise[]): Column {
  const cell = (student: Student) => {
    const [passed, all] = [student.passedOf(exercises), exercises.length];
    return shaded(abridged("td", String(passed), `${passed} of ${all}`), passed / all);
  };
  return { heading: top, exercises, cell };
}

function lessonColumn({ label, exercises }: Lesson): Column {
  return countColumn(abridged("th", /^\d+/.exec(label)?.[0] ?? label, label), exercises);
}

function exerciseColumn(exercise: Exercise): Column {
  const cell = (student: Student) => {
    const outcome = student.outcomeOf(exercise);
    return shaded(abridged("td", SIGNS[outcome], outcome), Number(outcome === "passed"));
  };
  return { heading: create("th", exercise.title), exercises: [exercise], cell };
}

export function tableOf(students: Student[], lessons: Lesson[]): HTMLElement {
  const exercises = lessons.flatMap((lesson) => lesson.exercises);
  const only = lessons.length === 1 ? lessons[0] : undefined;
  const columns = [
    countColumn(create("th", "Total"), exercises),
    ...(only ? exercises.map(exerciseColumn) : lessons.map(lessonColumn)),
  ];
  const row = (name: string, cell: (column: Column) => HTMLElement) =>
    holding("tr", [heading(create("th", name), "row"), ...columns.map(cell)]);
  const top = [create("th", "Student"), ...columns.map((column) => column.heading)];
  for (const cell of top) heading(cell, "col");
  const rows = students.map((student) => row(student.label, ({ cell }) => cell(student)));
  const shareOfClass = ({ exercises }: Column) => {
    const passed = students.reduce((sum, student) => sum + student.passedOf(exercises), 0);
    return create("td", ((100 * passed) / (students.length * exercises.length)).toFixed());
  };
  const heads = [holding("tr", top)];
  if (!only) heads.push(row("Out of", ({ exercises }) => create("td", String(exercises.length))));
  const parts = [
    create("caption", `Exercises passed in ${only ? `“${only.label}”` : "each lesson"}`),
    holding("thead", heads),
    holding("tbody", rows),
  ];
  if (students.length > 1) parts.push(holding("tfoot", [row("Everyone, %", shareOfClass)]));
  return holding("table", parts, "passes");
}
