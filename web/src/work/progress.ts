// How far the reader has come: noted as they read, and shown in the outline and on the home page.
import { course, onSite } from "../site/course.ts";
import { all, create, one, write } from "../site/page.ts";
import { nextStep, type Standing } from "./resuming.ts";
import { store } from "./storage.ts";

const lessonAt = ({ origin, pathname }: Location | HTMLAnchorElement) =>
  Object.keys(course.outline).find((path) => onSite(path) === origin + pathname);

function standingIn(path: string): Standing {
  const exercises = course.outline[path] ?? [];
  return {
    path,
    passed: exercises.filter((id) => store.load(`exercise:${id}`).passed).length,
    exercises: exercises.length,
    read: store.load(`lesson:${path}`).read ?? false,
  };
}

/** Takes the ID of the section that the reader has come to. */
export function noteSection(section: string, isLast: boolean): void {
  const lesson = lessonAt(location);
  if (!lesson) return;
  if (isLast) store.save(`lesson:${lesson}`, { read: true });
  store.save("bookmark", { lesson, section: isLast ? undefined : section });
}

/** The links that match and lead to a lesson, each with the reader's standing in it. */
function linksToLessons(selector: string): [HTMLAnchorElement, Standing][] {
  return all<HTMLAnchorElement>(document, selector).flatMap((link) => {
    const path = !link.hash && lessonAt(link);
    return path ? [[link, standingIn(path)]] : [];
  });
}

function showBeside(link: HTMLElement, { passed, exercises, read }: Standing): void {
  link.querySelector(".progress")?.remove();
  if (passed) {
    const badge = create("span", passed === exercises ? "✓" : `${passed}/${exercises}`, "progress");
    badge.role = "img";
    badge.ariaLabel = `${passed} of ${exercises} exercises done`;
    badge.style.setProperty("--done", `${(100 * passed) / exercises}%`);
    link.append(badge);
  } else if (read && link.matches("[data-lesson]")) {
    link.append(create("span", "read", "progress"));
  }
}

function showNextStep(button: HTMLAnchorElement): void {
  const cards = linksToLessons("[data-lesson]");
  const standings = cards.map(([, standing]) => standing);
  const step = nextStep(standings, store.load("bookmark"));
  const [card] = cards.find(([, { path }]) => path === step?.path) ?? [];
  const caption = one(document, "#resume-at");
  if (step && card) {
    button.href = card.href + (step.section ? `#${step.section}` : "");
    write(button, `${step.isBegun ? "Continue" : "Start"} lesson ${card.dataset.lesson}`);
    write(caption, one(card, "b").textContent);
  } else {
    button.href = onSite("playground/");
    write(button, "Open the playground");
    write(caption, "You have been through every lesson");
  }
}

export function showProgress(): void {
  const button = document.querySelector<HTMLAnchorElement>("[data-resume]");
  store.followAll(() => {
    for (const lesson of linksToLessons("a.md-nav__link, [data-lesson]")) showBeside(...lesson);
    if (button) showNextStep(button);
  });
}
