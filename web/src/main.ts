import { setUpExample } from "./example/example.ts";
import { setUpExercise } from "./exercise/exercise.ts";
import { labIn } from "./lab/lab.ts";
import { followLinks, offerFullScreen, offerLink } from "./lab/tools.ts";
import { setUpSearch } from "./search/box.ts";
import { setUpDrawer } from "./site/drawer.ts";
import { setUpNotebookLink } from "./site/export.ts";
import { offerReload, whyNotImported } from "./site/fetching.ts";
import { setUpKeys } from "./site/keys.ts";
import { all } from "./site/page.ts";
import { followPosition } from "./site/position.ts";
import { setUpPrinting } from "./site/printing.ts";
import { noteSection, showProgress } from "./work/progress.ts";

/** The playground has links of its own. */
const LINKED_LABS = "[data-lab]:not([data-playground])";

/** For when the script that only this page has did not come. */
async function doWithout(): Promise<undefined> {
  document.documentElement.className = "no-js"; // which shows what stands in
  offerReload(await whyNotImported());
}

async function setUpPlayground(root: HTMLElement): Promise<void> {
  const loaded = await import("./playground/playground.ts").catch(doWithout);
  if (loaded) new loaded.Playground(labIn(root));
}

async function setUpWorkPage(): Promise<void> {
  const loaded = await import("./work/page/page.ts").catch(doWithout);
  loaded?.setUp();
}

/** Each gets a task of its own, so that a fault in one leaves the rest working. */
function setUpEach(selector: string, setUp: (root: HTMLElement) => unknown): void {
  for (const root of all(document, selector)) queueMicrotask(() => setUp(root));
}

document.documentElement.dataset.started = ""; // theme/partials/no-script.html looks for this
setUpEach("[data-lab]", labIn);
setUpEach("[data-lab]", offerFullScreen);
setUpEach(LINKED_LABS, (root) => offerLink(labIn(root)));
setUpEach("[data-playground]", setUpPlayground);
setUpEach("[data-catalogue]", setUpWorkPage);
setUpEach("[data-example]", setUpExample);
setUpEach("[data-exercise]", setUpExercise);
setUpEach(".notebook > [download]", setUpNotebookLink);
setUpEach(".md-search", setUpSearch);
setUpEach(".md-sidebar--primary", setUpDrawer);
setUpEach("article", (article) => followPosition(article, noteSection));
setUpEach("article", setUpKeys);
followLinks(() => all(document, LINKED_LABS).map(labIn));
showProgress();
setUpPrinting();
