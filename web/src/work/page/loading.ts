// "Load work": merges a file into what is stored, and says what came of it.
import { counted, create, holding, one } from "../../site/page.ts";
import { readWorkFile } from "../file.ts";
import { type Items, itemsIn, readItem, storeAll } from "../items.ts";
import { type Merge, merge } from "../merging.ts";
import { store } from "../storage.ts";
import { lessons, placeOf } from "./catalogue.ts";
import { linkTo, onFiles } from "./parts.ts";

const FULL = "This browser's storage for the site has no room for it.";
const BLOCKED = "This browser is blocking the site's storage.";
const CONTESTED = "These had different answers. Both are kept, and Undo there shows the other:";

/** Throws, with a message for the reader, unless all of the merge is stored. */
function mergeIntoStorage(items: Items): Merge {
  const paths = lessons.map(({ path }) => path);
  try {
    const merged = merge(itemsIn(localStorage), items, paths);
    storeAll(localStorage, merged.changes);
    return merged;
  } catch (error) {
    throw new Error((error as Error).name === "QuotaExceededError" ? FULL : BLOCKED);
  }
}

function whatChanged(changes: Items): string {
  const keys = [...changes].flatMap(([key, text]) =>
    readItem(key, text) === "unknown" ? [] : key,
  );
  const unknown = changes.size - keys.length;
  const things = ["exercise", "example", "lesson"].flatMap((kind) => {
    const count = keys.filter((key) => key.startsWith(`${kind}:`)).length;
    return count ? [counted(count, kind === "lesson" ? "read lesson" : kind)] : [];
  });
  if (keys.includes("playground")) things.push("the playground's points");
  if (keys.includes("bookmark")) things.push("your place in the course");
  if (keys.includes("name") && store.load("name").name) things.push("your name");
  if (unknown) things.push(`${counted(unknown, "item")} that only a later version can show`);
  return new Intl.ListFormat("en-GB").format(things) || "no new work";
}

function reportOf(name: string, items: Items, { changes, contested, leftOut }: Merge): Node[] {
  let outcome = `Loaded ${name}, which brought ${whatChanged(changes)}.`;
  if (!changes.size) outcome = `Nothing has changed: all the work in ${name} is here already.`;
  if (!changes.size && leftOut.length) outcome = "Nothing has changed.";
  if (!items.size) outcome = `Nothing has changed: ${name} was saved with no work in it.`;
  const report = [create("p", outcome)];
  const places = contested.map(placeOf).filter((place) => place !== undefined);
  if (places.length) {
    const links = places.map((place) => holding("li", [linkTo(...place)]));
    report.push(create("p", CONTESTED), holding("ul", links));
  }
  if (leftOut.length) {
    const cause = `Only a later version of the course can merge ${counted(leftOut.length, "item")}`;
    report.push(create("p", `${cause} of ${name} with what is here, so keep the file.`, "refusal"));
  }
  return report;
}

export function setUpLoading(root: HTMLElement, onLoad: () => void): void {
  const status = one(root, "[role=status]");

  async function load(file: File): Promise<Node[]> {
    try {
      const { items } = await readWorkFile(file);
      const merged = mergeIntoStorage(items);
      dispatchEvent(new StorageEvent("storage")); // the browser tells only the other tabs
      if (merged.changes.size) onLoad();
      return reportOf(file.name, items, merged);
    } catch (error) {
      const refusal = `${file.name} was not loaded, and nothing has changed.`;
      return [create("p", `${refusal} ${(error as Error).message}`, "refusal")];
    }
  }

  onFiles(one(root, "[type=file]"), async (files) => {
    status.replaceChildren();
    for (const file of files) status.append(...(await load(file)));
  });
}
