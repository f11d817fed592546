// Counts how a scene's model does on its rows.
// tests/browser/test_lab_values.py holds these numbers to `boundaries`.
import type { Scene } from "./description.ts";
import { classifier, rowScores } from "./model.ts";
import { remembering } from "./remembering.ts";
import { isHeldOut } from "./scene.ts";

export type Outcome = "tn" | "fp" | "fn" | "tp";
export type Groups = Record<Outcome, number[]>;

/** The rows that the model was fitted to, and those it is judged on: the same, if none is held. */
export const rowsOf = remembering((scene: Scene) => {
  const rows = [...scene.y.keys()];
  const training = rows.filter((row) => !isHeldOut(scene, row));
  const heldOut = rows.filter((row) => isHeldOut(scene, row));
  return { training, judged: heldOut.length ? heldOut : training };
});

/** The judged rows, by outcome. Only a model with one score has outcomes. */
export function outcomes(scene: Scene, threshold: number): Groups {
  const groups: Groups = { tn: [], fp: [], fn: [], tp: [] };
  if (rowScores(scene).length !== 1) return groups;
  const classOf = classifier(scene, threshold);
  for (const row of rowsOf(scene).judged) {
    if (scene.y[row]) groups[classOf(row) ? "tp" : "fn"].push(row);
    else groups[classOf(row) ? "fp" : "tn"].push(row);
  }
  return groups;
}

export function accuracy(scene: Scene, rows: number[], threshold = 0.5): number {
  const classOf = classifier(scene, threshold);
  return rows.filter((row) => classOf(row) === scene.y[row]).length / rows.length;
}

/** The training and held-out accuracy, at a threshold of a half. */
export const accuracies = remembering((scene: Scene) => {
  const { training, judged } = rowsOf(scene);
  return { training: accuracy(scene, training), heldOut: accuracy(scene, judged) };
});

/** log(1 + eᶻ), in a form that can't overflow. */
const softplus = (z: number) => Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z)));

/** On the training rows. */
export const logLoss = remembering((scene: Scene) => {
  const [scores = []] = rowScores(scene);
  const { training } = rowsOf(scene);
  let total = 0;
  for (const row of training) {
    const z = scores[row] ?? 0;
    total += softplus(scene.y[row] ? -z : z);
  }
  return total / training.length;
});

/** The ROC curve's corners, as counts of false and true positives, and the area under it. */
export const roc = remembering((scene: Scene) => {
  const [scores = []] = rowScores(scene);
  const ranked = rowsOf(scene).judged.map((row) => ({ z: scores[row] ?? 0, y: scene.y[row] }));
  ranked.sort((a, b) => b.z - a.z);
  let corner = { fp: 0, tp: 0 };
  let { fp, tp } = corner;
  let beaten = 0;
  let beatenOrTied = 0;
  const corners = [corner];
  for (const [rank, { z, y }] of ranked.entries()) {
    if (y) tp++;
    else fp++;
    if (ranked[rank + 1]?.z === z) continue; // tied rows cross the threshold together
    beaten += (fp - corner.fp) * corner.tp;
    beatenOrTied += (fp - corner.fp) * tp;
    corner = { fp, tp };
    corners.push(corner);
  }
  // Divided in the library's order, so that a value on a rounding tie prints the same.
  const auc = (beaten / tp + beatenOrTied / tp) / 2 / fp;
  return { corners, negatives: fp, positives: tp, auc };
});
