// Taking the playground's state away: Copy link, and Download Python.
import type { Lab } from "../lab/lab.ts";
import { thisPage } from "../site/course.ts";
import { addressOfScript, copy } from "../site/export.ts";
import { button, one } from "../site/page.ts";
import { writeLink } from "./link.ts";
import { scriptFor, type Templates } from "./script.ts";
import type { Selection } from "./selection.ts";
import type { SliceControls } from "./slice.ts";

export function offerLink(lab: Lab, selection: Selection): void {
  const { root } = lab;
  const status = one(root, ".shared");
  let copied = "";
  button(root, "share").addEventListener("click", () => {
    const address = `${thisPage()}#${writeLink(selection.state, lab.isFullScreen)}`;
    const said = selection.showsTable ? "Copied the settings, without your table." : "Copied.";
    copied = selection.summary;
    void copy(Promise.resolve(address), status, said);
  });
  // A fit that arrives moves the lab too, but the link is still true then.
  root.addEventListener("moved", () => {
    if (status.hasChildNodes() && selection.summary !== copied) status.replaceChildren();
  });
}

export function offerScript(
  root: HTMLElement,
  selection: Selection,
  slice: SliceControls,
  templates: Templates,
): void {
  const link = one<HTMLAnchorElement>(root, "a[download]");
  const renew = () => {
    URL.revokeObjectURL(link.href);
    link.href = addressOfScript(scriptFor(templates, selection.rows, selection.state, slice.moved));
  };
  // "Save link as" makes no click, so the script is also made at any approach.
  for (const type of ["click", "focus", "pointerdown"]) link.addEventListener(type, renew);
}
