// Opens a link to a lab, or says why it can't be opened.
import { button, create, one } from "../site/page.ts";
import { leaveFullScreen, showFullScreen } from "./fullscreen.ts";
import type { Lab } from "./lab.ts";
import { readLabLink } from "./link.ts";

const UNDO = "The link changed this lab's settings. Undo brings back your own.";

/** Until the next link is opened, at most. */
function say(message: string, above: Element): void {
  const note = create("p", message, "link-note");
  note.role = "alert";
  above.before(note);
  note.scrollIntoView();
}

const unsay = () => document.querySelector(".link-note")?.remove();

/** An exercise's lab is no use without its task. */
const blockOf = ({ root }: Lab) => root.closest(".exercise") ?? root;

function open(labs: Lab[], fragment: string): void {
  const offered = Object.fromEntries(labs.map(({ id, controls }) => [id, controls.stops]));
  const link = readLabLink(fragment, offered);
  const lab = labs.find(({ id }) => id === link.lab) as Lab;
  lab.controls.set({ ...lab.controls.start, ...link.values });
  lab.draw();
  blockOf(lab).scrollIntoView();
  if (lab.onLink()) {
    say(UNDO, blockOf(lab));
    // After either, the next Undo would bring back the link's settings.
    for (const action of ["undo", "reset"]) {
      button(blockOf(lab), action).addEventListener("click", unsay, { once: true });
    }
    history.replaceState(null, "", location.pathname + location.search); // a reload shows their own
  }
  if (link.isFullScreen) showFullScreen(lab.root);
}

export function openLink(labs: Lab[], fragment: string): void {
  leaveFullScreen();
  unsay();
  try {
    open(labs, fragment);
  } catch (error) {
    const meant = labs.find(({ id }) => id === new URLSearchParams(fragment).get("lab"));
    say((error as Error).message, meant ? blockOf(meant) : one(document, "article > *"));
  }
}
