// "For teachers": opens students' files, and shows the lessons and students that are chosen.
import { button, counted, create, holding, one, write } from "../../site/page.ts";
import { readWorkFile } from "../file.ts";
import { answersOf } from "./answers.ts";
import { lessons } from "./catalogue.ts";
import { onFiles } from "./parts.ts";
import { tableOf } from "./passes.ts";
import { Student, withAnother } from "./students.ts";

export function setUpClassroom(root: HTMLElement): void {
  const input = one<HTMLInputElement>(root, "[type=file]");
  const status = one(root, "[role=status]");
  const lessonMenu = one<HTMLSelectElement>(root, "[name=lesson]");
  const studentMenu = one<HTMLSelectElement>(root, "[name=student]");
  const close = button(root, "close");
  const withExercises = lessons.filter(({ exercises }) => exercises.length);
  let students: Student[] = [];

  const chosenStudents = () =>
    students.filter(({ label }) => [label, ""].includes(studentMenu.value));

  function show(): void {
    const whose = chosenStudents();
    const which = withExercises.filter(({ path }) => [path, ""].includes(lessonMenu.value));
    const sources = whose.map(({ label, source }) =>
      holding("li", [create("b", label), `: ${source}`]),
    );
    one(root, "[data-class]").hidden = !students.length;
    one(root, "[data-passes]").replaceChildren(tableOf(whose, which));
    one(root, "[data-sources]").replaceChildren(...sources);
    one(root, "[data-answers]").replaceChildren(...answersOf(whose, which));
    write(close, studentMenu.value ? "Close this file" : "Close all files");
  }

  function showEveryone(news: string, remarks: HTMLElement[] = []): void {
    const options = students.map(({ label }) => new Option(label, label));
    studentMenu.replaceChildren(new Option("Everyone", ""), ...options);
    status.replaceChildren(create("p", news), ...remarks);
    show();
  }

  /** Returns any remark on the file. */
  async function add(file: File): Promise<HTMLElement[]> {
    try {
      const student = new Student(file.name, await readWorkFile(file));
      const same = students.find((other) => other.isSameAs(student));
      if (same) return [create("p", `${file.name} is already open, as ${same.label}.`)];
      students = withAnother(students, student);
      if (student.label === student.name) return [];
      return [create("p", `${file.name} has a name that is taken, so it is ${student.label}.`)];
    } catch (error) {
      return [create("p", `${file.name} was not opened. ${(error as Error).message}`, "refusal")];
    }
  }

  lessonMenu.append(...withExercises.map(({ label, path }) => new Option(label, path)));
  for (const menu of [lessonMenu, studentMenu]) menu.addEventListener("change", show);
  close.addEventListener("click", () => {
    const closed = chosenStudents();
    students = students.filter((student) => !closed.includes(student));
    showEveryone(`Closed ${counted(closed.length, "file")}.`);
    if (!students.length) input.focus();
  });
  onFiles(input, async (files) => {
    status.replaceChildren(create("p", `Opening ${counted(files.length, "file")}…`));
    const before = students.length;
    const remarks = [];
    for (const file of files) remarks.push(...(await add(file)));
    const added = students.length - before;
    const share = added === files.length ? "" : `${added} of `;
    const total = before ? `, making ${students.length} in all` : "";
    showEveryone(`Opened ${share}${counted(files.length, "file")}${total}.`, remarks);
  });
}
