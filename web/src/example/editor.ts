// The highlighting editor, loaded only when one comes into view.
import { createEditor } from "prism-code-editor";
import {
  defaultKeymap,
  editHistory,
  editorCommands,
  setIgnoreTab,
} from "prism-code-editor/commands";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";

export interface Editor {
  textarea: HTMLTextAreaElement;
  set(value: string): void;
}

/** Replaces a plain text box, keeping its text, focus and selection. */
export function upgrade(plain: HTMLTextAreaElement, onInput: () => void): Editor {
  const { value, selectionStart, selectionEnd } = plain;
  const focused = document.activeElement === plain;
  const editor = createEditor(
    null,
    { language: "python", value, tabSize: 4, lineNumbers: true },
    editorCommands(defaultKeymap),
    editHistory(),
  );
  const { textarea } = editor;
  textarea.ariaLabel = plain.ariaLabel;
  textarea.autocomplete = "off";
  plain.replaceWith(editor.container);

  // Tab indents only once the reader is at work here, so tabbing through a page is never caught.
  // In full screen it never does, since Escape there closes the dialog.
  const indent = (isWanted: boolean) => setIgnoreTab(!isWanted || !!textarea.closest("dialog"));
  textarea.addEventListener("focus", () => indent(false));
  textarea.addEventListener("click", () => indent(true));
  textarea.addEventListener("keydown", ({ key }) => {
    if (key !== "Tab" && key !== "Shift") indent(key !== "Escape");
  });
  if (focused) textarea.focus({ preventScroll: true });
  textarea.setSelectionRange(selectionStart, selectionEnd);

  // The editor reports every update, but only the reader's own are input.
  let known = value;
  editor.on("update", (text) => {
    if (text === known) return;
    known = text;
    onInput();
  });
  return {
    textarea,
    set(text) {
      known = text;
      editor.setOptions({ value: text });
      if (textarea.value !== text) textarea.value = text;
      editor.update();
    },
  };
}
