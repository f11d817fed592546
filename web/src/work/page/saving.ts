// "Save my work": a real link, whose file is always the work as it is now.
import { one } from "../../site/page.ts";
import { writeWorkFile } from "../file.ts";
import { itemsIn } from "../items.ts";
import { store, VERSION } from "../storage.ts";
import { isBlocked } from "./keeping.ts";

const BLOCKED = "This browser is blocking the site's storage, so there is no work to save.";

/** The day is the reader's own, which Swedish writes as 2027-01-31. */
function fileName(name: string, now: Date): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${["decision-boundaries", ...words, now.toLocaleDateString("sv")].join("-")}.json`;
}

export function setUpSaving(root: HTMLElement, onSave: () => void): void {
  const link = one<HTMLAnchorElement>(root, "a[download]");
  const nameBox = one<HTMLInputElement>(root, "[name=name]");
  /** Whether a download may yet want the link's file: "Save link as" waits for a dialog. */
  let isWanted = false;

  function renew(): void {
    const [name, now] = [nameBox.value.trim(), new Date()];
    const items = itemsIn(localStorage);
    // A full storage can't take the name, but the file can.
    if (name) items.set("name", JSON.stringify({ name, version: VERSION }));
    if (!isWanted) URL.revokeObjectURL(link.href);
    isWanted = false;
    const file = new Blob([writeWorkFile(items, now)], { type: "application/json" });
    link.href = URL.createObjectURL(file);
    link.download = fileName(name, now);
  }

  if (isBlocked()) {
    link.role = "link";
    link.ariaDisabled = "true";
    nameBox.disabled = true;
    one(root, "[role=status]").textContent = BLOCKED;
    return;
  }
  store.followAll(() => {
    const { name = "" } = store.load("name");
    if (name !== nameBox.value.trim()) nameBox.value = name;
    renew();
  });
  nameBox.addEventListener("input", () => {
    store.save("name", { name: nameBox.value.trim() || undefined });
  });
  for (const event of ["pointerdown", "contextmenu", "click"]) {
    link.addEventListener(event, () => {
      renew();
      isWanted = true;
    });
  }
  link.addEventListener("click", onSave);
}
