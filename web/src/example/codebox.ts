// A code listing that turns into an editor. A plain text box stands in until the editor has
// loaded, or if it never does, so typing never waits on the network.
import { whyNotImported } from "../site/fetching.ts";
import { nearScreen } from "../site/nearing.ts";
import { create, one } from "../site/page.ts";
import type { Editor } from "./editor.ts";

function plainEditor(text: string, label: string): Editor {
  const textarea = document.createElement("textarea");
  textarea.value = text;
  textarea.rows = text.split("\n").length;
  textarea.wrap = "off";
  textarea.spellcheck = false;
  textarea.ariaLabel = label;
  textarea.autocapitalize = "off";
  textarea.autocomplete = "off"; // or Back would fill it with another box's text
  textarea.className = "plain";
  return {
    textarea,
    set(value) {
      textarea.value = value;
    },
  };
}

export class CodeBox {
  readonly original: string;
  onInput = () => {};
  onRun = () => {};
  private readonly box: HTMLElement;
  private readonly label: string;
  private editor: Editor | undefined;

  constructor(box: HTMLElement, label: string) {
    this.box = box;
    this.label = `${label}. Control+Enter runs it; Escape, then Tab, leaves the editor`;
    this.original = one(box, "code").textContent;
    box.addEventListener("keydown", (event) => this.runOnShortcut(event), { capture: true });
  }

  private runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    this.onRun();
  }

  get value(): string {
    return this.editor?.textarea.value ?? this.original;
  }

  set value(text: string) {
    if (text !== this.value) this.open().set(text);
  }

  /** Makes it editable. */
  open(): Editor {
    if (this.editor) return this.editor;
    this.editor = plainEditor(this.original, this.label);
    const { textarea } = this.editor;
    textarea.addEventListener("input", () => this.onInput());
    const help = create("p", "Ctrl/⌘ + Enter runs. ", "shortcuts");
    help.append(create("span", "Esc, then Tab, leaves.", "leaving"));
    this.box.replaceChildren(textarea, help);
    void this.upgrade(textarea);
    return this.editor;
  }

  private async upgrade(plain: HTMLTextAreaElement): Promise<void> {
    await nearScreen(this.box, "600px");
    const loaded = await import("./editor.ts").catch(() => undefined);
    if (loaded) this.editor = loaded.upgrade(plain, () => this.onInput());
    else void whyNotImported(); // the plain box will do, but this offers Reload after an update
  }
}
