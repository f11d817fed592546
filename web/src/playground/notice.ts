// The message under the picture, with a button that offers a remedy and one that closes it.
import { button, one, write } from "../site/page.ts";

interface Remedy {
  label: string;
  act: () => void;
}

/** While their place under the picture is out of sight, messages and progress float in the window. */
function keepInSight(place: HTMLElement): void {
  const note = (entries: IntersectionObserverEntry[]) => {
    for (const { intersectionRatio } of entries) {
      place.classList.toggle("out-of-sight", intersectionRatio <= 0.9);
    }
  };
  // The margins leave out the site's header, and room for a message to hang down.
  new IntersectionObserver(note, { threshold: 0.9, rootMargin: "-60px 0px -48px" }).observe(place);
}

export class Notice {
  /** A complaint about something that the reader did stays on show until they next act. */
  private isComplaining = false;
  /** What was last said about the state on show, and whether the reader has closed it. */
  private explanation = { message: "", isClosed: false };
  private readonly box: HTMLElement;
  private readonly message: HTMLElement;
  private readonly remedy: HTMLElement;
  private readonly close: HTMLElement;
  /** Where the keyboard goes if the button that it is on goes away. */
  private readonly fallback: HTMLElement;

  constructor(root: HTMLElement) {
    this.box = one(root, ".problem");
    this.message = one(this.box, "[role=alert]");
    this.remedy = button(this.box, "remedy");
    this.close = button(this.box, "close");
    this.fallback = one(root, ".foot");
    this.fallback.tabIndex = -1;
    for (const type of ["input", "click"]) {
      root.addEventListener(type, () => this.dropComplaint(), { capture: true });
    }
    this.close.addEventListener("click", () => {
      this.explanation.isClosed = true;
      this.show("");
    });
    keepInSight(one(root, ".news"));
  }

  complain(message: string, remedy?: Remedy): void {
    this.show(message, remedy);
    this.box.classList.add("complaint");
    this.isComplaining = true;
  }

  dropComplaint(): void {
    this.isComplaining = false;
  }

  /** Says something about the state on show, unless there is a complaint. */
  explain(message: string, remedy?: Remedy): void {
    if (message !== this.explanation.message) this.explanation = { message, isClosed: false };
    if (this.isComplaining) return;
    this.box.classList.remove("complaint");
    this.show(this.explanation.isClosed ? "" : message, remedy);
  }

  private show(message: string, remedy?: Remedy): void {
    const hasFocus = this.box.contains(document.activeElement);
    if (hasFocus && !message) this.fallback.focus({ preventScroll: true });
    write(this.message, message);
    this.close.hidden = !message;
    this.remedy.hidden = !message || !remedy;
    write(this.remedy, message && remedy ? remedy.label : "");
    this.remedy.onclick = remedy?.act ?? null;
  }
}
