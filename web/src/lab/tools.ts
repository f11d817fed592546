// Full screen, Copy link and following a link. Their code is fetched when it is first wanted.
import { thisPage } from "../site/course.ts";
import { copy } from "../site/export.ts";
import { offerReload, whyNotImported } from "../site/fetching.ts";
import { button, one } from "../site/page.ts";
import type { Lab } from "./lab.ts";

const explainFailure = async () => offerReload(await whyNotImported());

export function offerFullScreen(root: HTMLElement): void {
  button(root, "full-screen").addEventListener("click", () => {
    import("./fullscreen.ts").then((code) => code.toggleFullScreen(root), explainFailure);
  });
}

export function offerLink(lab: Lab): void {
  const status = one(lab.root, ".shared");
  button(lab.root, "share").addEventListener("click", () => {
    const link = { lab: lab.id, values: lab.controls.values, isFullScreen: lab.isFullScreen };
    const address = import("./link.ts").then((code) => `${thisPage()}#${code.writeLabLink(link)}`);
    copy(address, status, "Copied.").catch(async () => {
      status.textContent = await whyNotImported();
    });
  });
  // The link that was copied is not to the new settings.
  lab.root.addEventListener("moved", () => status.replaceChildren());
}

/** Opens the link in the address, and then any later one. */
export function followLinks(labs: () => Lab[]): void {
  const follow = () => {
    const fragment = location.hash.slice(1);
    if (!fragment.startsWith("lab=")) return;
    import("./opening.ts").then((code) => code.openLink(labs(), fragment), explainFailure);
  };
  addEventListener("hashchange", follow);
  follow();
}
