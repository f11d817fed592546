// Students' files, once they are open. Nothing here touches storage.
import type { WorkFile } from "../file.ts";
import { type Items, readItem } from "../items.ts";
import type { Saved } from "../storage.ts";
import type { Exercise } from "./catalogue.ts";
import { outcomeOf } from "./parts.ts";

export class Student {
  /** The name in the file, or else the file's own. */
  readonly name: string;
  /** The name, numbered if another open file has it too. */
  label: string;
  /** Which file this is, and when it was saved. */
  readonly source: string;
  private readonly items: Items;

  constructor(fileName: string, { items, saved }: WorkFile) {
    this.items = items;
    this.name = this.load("name")?.name?.trim() || fileName.replace(/\.json$/i, "") || fileName;
    this.label = this.name;
    const when = saved?.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    this.source = when ? `${fileName}, saved ${when}` : fileName;
  }

  /** Nothing, if only a later release can read it. */
  private load(key: string): Saved | undefined {
    const text = this.items.get(key);
    const saved = text === undefined ? {} : readItem(key, text);
    return typeof saved === "string" ? undefined : saved;
  }

  workOn({ id }: Exercise): Saved {
    return this.load(`exercise:${id}`) ?? {};
  }

  outcomeOf({ id }: Exercise): ReturnType<typeof outcomeOf> | "unknown" {
    const saved = this.load(`exercise:${id}`);
    return saved ? outcomeOf(saved) : "unknown";
  }

  passedOf(exercises: Exercise[]): number {
    return exercises.filter((exercise) => this.workOn(exercise).passed).length;
  }

  isSameAs({ name, items }: Student): boolean {
    if (name !== this.name || items.size !== this.items.size) return false;
    return [...items].every(([key, text]) => this.items.get(key) === text);
  }
}

/** Files with one name may be two students, or one student twice, so both are shown. */
export function withAnother(students: Student[], student: Student): Student[] {
  const labels = new Set(students.map(({ label }) => label));
  for (let n = 2; labels.has(student.label); n++) student.label = `${student.name} (${n})`;
  const inOrder = (a: Student, b: Student) => a.label.localeCompare(b.label, [], { numeric: true });
  return [...students, student].sort(inOrder);
}
