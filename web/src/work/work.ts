// Keeps a reader's answer: saved as they type, restored on return, and safe from a stray Reset.
import { button, create, one } from "../site/page.ts";
import { askToKeep } from "./persisting.ts";
import { type Saved, store } from "./storage.ts";
import { afterReset, afterUndo, otherAnswers } from "./undoing.ts";

export interface Field {
  value: string;
  readonly original: string;
}

const NOT_SAVED = "This browser isn't saving your work. Copy it before you leave the page.";

/** Shows a note below an element for as long as saving fails. */
export function warnIfUnsaved(above: Element, isSaved: boolean): void {
  const next = above.nextElementSibling;
  const warning = next?.matches(".not-saved") ? next : undefined;
  if (isSaved) warning?.remove();
  else if (!warning) above.after(create("p", NOT_SAVED, "not-saved"));
}

export class Work {
  /** Called whenever the answer on show has become another, by whatever route. */
  onChange = () => {};
  private readonly root: HTMLElement;
  private readonly key: string;
  private readonly field: Field;
  private readonly undo: HTMLElement;
  private lastSeen: string;
  /** Whether the answer on show came from a link, and has not been stored. */
  private isBorrowed = false;

  constructor(root: HTMLElement, key: string, field: Field) {
    this.root = root;
    this.key = key;
    this.field = field;
    this.lastSeen = field.value;
    this.undo = button(root, "undo");
    const reset = button(root, "reset");
    reset.addEventListener("click", () => {
      if (this.edited) this.replace(afterReset(this.saved));
    });
    this.undo.addEventListener("click", () => {
      this.replace(afterUndo(this.saved));
      if (this.undo.hidden) reset.focus();
    });
    store.follow(key, () => {
      this.isBorrowed = false;
      this.show(store.load(key));
      this.notice();
    });
  }

  get edited(): boolean {
    return this.field.value !== this.field.original;
  }

  /** What is stored, brought up to date with the answer on show. */
  get saved(): Saved {
    const stored = store.load(this.key);
    const answer = this.edited ? this.field.value : undefined;
    if (answer === stored.answer) return stored;
    const kept = this.isBorrowed ? { ...stored, ...afterReset(stored) } : stored;
    return { ...kept, answer, correct: false };
  }

  /**
   * Takes note of an answer that a link has put on show. Nothing is stored until the reader acts,
   * and then their own answer goes to Undo. Tells whether they have one that is now out of sight.
   */
  borrow(): boolean {
    this.isBorrowed = true;
    this.notice();
    const { answer = this.field.value } = store.load(this.key);
    return answer !== this.field.value;
  }

  keep(more: Saved = {}): void {
    const isSaved = store.save(this.key, { ...this.saved, ...more });
    if (more.passed) void askToKeep();
    this.isBorrowed = false;
    warnIfUnsaved(one(this.root, ".controls"), isSaved);
    this.notice();
  }

  private show({ answer = this.field.original }: Saved): void {
    if (this.field.value !== answer) this.field.value = answer;
  }

  private replace(saved: Saved): void {
    this.show(saved);
    this.keep({ earlier: saved.earlier ?? [] });
  }

  private notice(): void {
    this.undo.hidden = !otherAnswers(this.saved).length;
    if (this.field.value === this.lastSeen) return;
    this.lastSeen = this.field.value;
    this.onChange();
  }
}
