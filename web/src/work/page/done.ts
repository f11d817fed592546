// What the reader has done: fills in the list of lessons that theme/work.html wrote.
import { setIn } from "../../playground/history.ts";
import { counted, one, write } from "../../site/page.ts";
import { store } from "../storage.ts";
import { exercises, type Lesson, lessons, scriptName } from "./catalogue.ts";
import { hasAnswer, linkTo, outcomeOf } from "./parts.ts";

const isRead = ({ path }: Lesson) => store.load(`lesson:${path}`).read;
const editedIn = ({ examples }: Lesson) =>
  examples.filter(({ id }) => hasAnswer(store.load(`example:${id}`)));

/** Only a lesson is noted as read. */
function aboutReading(lesson: Lesson): string {
  if (lesson.is_lesson) return isRead(lesson) ? "Read." : "Not read yet.";
  return editedIn(lesson).length ? "" : "No edited examples yet.";
}

function showLesson(card: HTMLElement, lesson: Lesson): void {
  for (const { id } of lesson.exercises) {
    const row = one(card, `[data-task="${id}"]`);
    row.dataset.outcome = outcomeOf(store.load(`exercise:${id}`));
    write(one(row, "small"), row.dataset.outcome);
  }
  write(one(card, "[data-read]"), aboutReading(lesson));
  const links = editedIn(lesson).flatMap(({ id, anchor }, index) => [
    index ? ", " : "Edited ",
    linkTo(scriptName(id), `${lesson.path}#${anchor}`),
  ]);
  const edited = one(card, "[data-edited]");
  const text = links.map((each) => (typeof each === "string" ? each : each.textContent)).join("");
  if (edited.textContent !== text) edited.replaceChildren(...links); // or the focus would be lost
}

/** It is empty if the playground has none of the reader's points. */
function aboutPoints(): string {
  const { answer = "", earlier = [] } = store.load("playground");
  const numbers = setIn(answer) ? new URLSearchParams(answer).get("points")?.split("_") : [];
  const points = Math.floor((numbers?.length ?? 0) / 3);
  const own = `${counted(points, "point")} of your own`;
  if (earlier.length) return `${own}, and ${counted(earlier.length, "earlier set")}`;
  return points ? own : "";
}

export function showWhatIsDone(root: HTMLElement): void {
  store.followAll(() => {
    for (const lesson of lessons) showLesson(one(root, `[data-path="${lesson.path}"]`), lesson);
    const points = aboutPoints();
    write(one(root, "[data-points]"), `${points || "No points of your own yet"}.`);
    const passed = root.querySelectorAll("[data-outcome=passed]").length;
    const read = lessons.filter(isRead).length;
    const isBegun = root.querySelector("[data-outcome=begun], [data-edited] a") || points;
    const isEmpty = !passed && !read && !isBegun;
    const total = `${passed} of ${exercises.length} exercises, and read ${counted(read, "lesson")}`;
    write(one(root, "[data-total]"), isEmpty ? "" : `You have passed ${total}.`);
    root.dataset.state = isEmpty ? "empty" : "begun";
  });
}
