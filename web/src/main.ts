import { setUpExample } from "./example.ts";
import { setUpExercise } from "./exercise.ts";
import { labIn } from "./lab/lab.ts";
import { showProgress } from "./outline.ts";
import { all } from "./page.ts";

all(document, "[data-lab]").forEach(labIn);
for (const root of all(document, "[data-playground]")) {
  void import("./playground/playground.ts").then(({ Playground }) => new Playground(labIn(root)));
}
all(document, "[data-example]").forEach(setUpExample);
all(document, "[data-exercise]").forEach(setUpExercise);
showProgress();

// Material puts each table in a box that may scroll, which a keyboard must be able to reach.
addEventListener("load", () => {
  for (const box of all(document, ".md-typeset__scrollwrap")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
});
