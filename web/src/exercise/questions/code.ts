// Write a function, or fix one.
import { CodeBox } from "../../example/codebox.ts";
import { showPictures } from "../../example/pictures.ts";
import type { Lab } from "../../lab/lab.ts";
import { modelOfGrid } from "../../lab/model.ts";
import { Console } from "../../python/console.ts";
import { causeOf, type Reply } from "../../python/messages.ts";
import { fetchText } from "../../site/fetching.ts";
import { button, create } from "../../site/page.ts";
import type { Question, Verdict } from "./question.ts";

function drawScores(lab: Lab, { scores }: Reply): void {
  const { scene } = lab.description;
  const model = Array.isArray(scores) ? modelOfGrid(scene, scores) : scores;
  lab.override = model ? { ...scene, model } : undefined;
  lab.draw();
}

/** The first line of the feedback says what the code did. Any others ask a question about it. */
function verdictOf(reply: Reply): Verdict {
  const [did = "", ...question] = reply.feedback?.split("\n") ?? [];
  if (reply.passed) return { passed: true, feedback: [did] };
  if (!did) return { passed: false, feedback: [causeOf(reply)], lasts: true };
  return { passed: false, feedback: [create("samp", did), question.join(" ")], lasts: true };
}

export function code(root: HTMLElement, box: HTMLElement, lab: Lab | undefined): Question {
  const field = new CodeBox(box, "Your code");
  const runner = new Console(root, button(root, "check"));
  let rules: string | undefined;
  field.open();
  return {
    field,
    listen(onInput, onCheck) {
      field.onInput = onInput;
      field.onRun = onCheck;
    },
    async check() {
      const written = field.value;
      const reply = await runner.run(async (stop) => {
        rules ??= await fetchText(box.dataset.rules ?? "", stop);
        return { action: "run", code: written, exercise: rules };
      });
      if (!reply) return undefined;
      if (reply.neverRan) return reply.error;
      showPictures(root, reply.pictures);
      if (lab) drawScores(lab, reply);
      return verdictOf(reply);
    },
    erase() {
      showPictures(root);
      if (lab) drawScores(lab, {});
    },
  };
}
