import { setUpExample } from "./example.ts";
import { setUpExercise } from "./exercise.ts";
import { labIn } from "./lab/lab.ts";
import { showProgress } from "./outline.ts";
import { all } from "./page.ts";

all(document, "[data-lab]").forEach(labIn);
all(document, "[data-example]").forEach(setUpExample);
all(document, "[data-exercise]").forEach(setUpExercise);
showProgress();
