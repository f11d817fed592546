// Shows a lab alone. A modal dialog fills the window, hides the page from keys and screen readers,
// and closes on Escape. Where the browser allows, the lab then takes the whole screen as well.
import { all, button, create, one } from "../site/page.ts";

/** Puts back the lab that is on show, if there is one. */
let putBack: (() => void) | undefined;

export function leaveFullScreen(): void {
  putBack?.();
}

/** A lab in an exercise takes in its task, and all that the reader answers with. */
function borrowFromExercise(lab: HTMLElement, signal: AbortSignal): void {
  const exercise = lab.closest(".exercise");
  if (!exercise) return;
  const borrow = (selector: string, style: string) => {
    const box = create("div", "", style);
    for (const part of all(exercise, `:scope > ${selector}`)) {
      const place = new Comment();
      part.replaceWith(place);
      box.append(part);
      signal.addEventListener("abort", () => place.replaceWith(part));
    }
    signal.addEventListener("abort", () => box.remove());
    return box;
  };
  lab.prepend(borrow(":is(p, ul, ol, .formula):not(.exercise-title, .lab-still)", "lab-prompt"));
  const answering = ":is([data-rules], .controls, .verdict, [data-output], .hint, .solution)";
  one(lab, ".readouts").after(borrow(answering, "answering"));
}

/** A dialog would let Tab out into the browser's own controls. */
function keepTabBetween(first: HTMLElement, last: HTMLElement, event: KeyboardEvent): void {
  const [from, to] = event.shiftKey ? [first, last] : [last, first];
  if (event.key !== "Tab" || event.target !== from) return;
  event.preventDefault();
  to.focus();
}

/** Or else a reload would open the lab again, and its link would do nothing a second time. */
function dropFromAddress(): void {
  if (location.hash.includes("&view=full")) {
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/** An iPhone has no way to, and a link is refused it. The dialog is then all that there is. */
async function takeScreen(lab: HTMLElement, onLoss: () => void, signal: AbortSignal) {
  try {
    await lab.requestFullscreen();
    if (!lab.closest("dialog")) await document.exitFullscreen(); // the reader left meanwhile
  } catch {
    return;
  }
  // The browser now takes Escape for itself. It also lets go when the lab is put back.
  lab.addEventListener("fullscreenchange", () => document.fullscreenElement || onLoss(), {
    signal,
  });
}

export function showFullScreen(lab: HTMLElement): void {
  leaveFullScreen();
  const toggle = button(lab, "full-screen");
  const label = toggle.textContent;
  const { top } = lab.getBoundingClientRect();
  const dialog = document.createElement("dialog");
  const listening = new AbortController();
  const { signal } = listening;

  putBack = () => {
    putBack = undefined;
    listening.abort();
    dialog.close();
    dialog.replaceWith(lab);
    lab.removeAttribute("tabindex");
    toggle.textContent = label;
    delete document.documentElement.dataset.fullScreen;
    toggle.focus({ preventScroll: true });
    scrollBy(0, lab.getBoundingClientRect().top - top);
  };
  const leave = () => {
    leaveFullScreen();
    dropFromAddress();
  };
  dialog.addEventListener("close", leave, { signal });
  addEventListener("beforeprint", leave, { signal }); // paper gets the lesson
  dialog.addEventListener("keydown", (event) => keepTabBetween(lab, toggle, event));

  dialog.className = "full-screen";
  dialog.ariaLabel = `${lab.ariaLabel}, full screen`;
  lab.replaceWith(dialog);
  dialog.append(lab);
  borrowFromExercise(lab, signal);
  lab.tabIndex = 0; // so that keys can scroll it
  toggle.textContent = "Exit full screen";
  document.documentElement.dataset.fullScreen = "";
  dialog.showModal();
  lab.focus();
  void takeScreen(lab, leave, signal);
}

export function toggleFullScreen(lab: HTMLElement): void {
  const dialog = lab.closest("dialog");
  if (dialog) dialog.close();
  else showFullScreen(lab);
}
