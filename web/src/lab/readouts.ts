// Each readout's value. Its label and digits come with the page, from lessonkit/labs/catalogue.py.
import type { Pair, ReadoutName } from "./description.ts";
import { accuracy, logLoss, roc, rowsOf } from "./metrics.ts";
import {
  boundaryPoint,
  formulaOf,
  givesProbabilities,
  rowScores,
  scoreAt,
  scorers,
  sigmoid,
  softmax,
} from "./model.ts";
import { fixed, parseFixed } from "./numbers.ts";
import type { View } from "./view.ts";

const shareOf = (some: number[], others: number[]) => some.length / (some.length + others.length);
const size = ({ scene }: View) => Math.hypot(...(formulaOf(scene)?.w ?? []));
const score = ({ scene, probe = [0, 0] }: View) => scoreAt(scene, probe);
/** One step to the right of the probe. */
const nextScore = ({ scene, probe = [0, 0] }: View) => scoreAt(scene, [probe[0] + 1, probe[1]]);

function cost({ scene, groups }: View): number {
  const [ofFalsePositive, ofFalseNegative] = scene.costs;
  return ofFalsePositive * groups.fp.length + ofFalseNegative * groups.fn.length;
}

function meanProbability({ scene }: View): number {
  const [z = []] = rowScores(scene);
  const { judged } = rowsOf(scene);
  return judged.reduce((sum, row) => sum + sigmoid(z[row] ?? 0), 0) / judged.length;
}

function probabilityOf(k: number, { scene, probe = [0, 0] }: View): number {
  return softmax(scorers(scene).map((scorer) => scorer(...probe)))[k] ?? Number.NaN;
}

const READOUTS: Record<ReadoutName, (view: View) => number> = {
  tp: ({ groups }) => groups.tp.length,
  fp: ({ groups }) => groups.fp.length,
  fn: ({ groups }) => groups.fn.length,
  tn: ({ groups }) => groups.tn.length,
  rows: ({ scene }) => scene.y.length,
  accuracy: ({ scene, threshold }) => accuracy(scene, rowsOf(scene).judged, threshold),
  training: ({ scene, threshold }) => accuracy(scene, rowsOf(scene).training, threshold),
  precision: ({ groups }) => shareOf(groups.tp, groups.fp),
  recall: ({ groups }) => shareOf(groups.tp, groups.fn),
  specificity: ({ groups }) => shareOf(groups.tn, groups.fp),
  f1: ({ groups: { tp, fp, fn } }) => (2 * tp.length) / (2 * tp.length + fp.length + fn.length),
  mean_probability: meanProbability,
  likelihood: ({ scene }) => Math.exp(-logLoss(scene) * rowsOf(scene).training.length),
  bias: ({ scene }) => formulaOf(scene)?.b ?? Number.NaN,
  auc: ({ scene }) => roc(scene).auc,
  loss: ({ scene }) => (givesProbabilities(scene) ? logLoss(scene) : Number.NaN),
  cost,
  size,
  boundary: ({ scene, threshold }) => boundaryPoint(scene, threshold),
  score,
  distance: (view) => score(view) / size(view),
  probability: (view) => sigmoid(score(view)),
  odds: (view) => Math.exp(score(view)),
  next_probability: (view) => sigmoid(nextScore(view)),
  next_odds: (view) => Math.exp(nextScore(view)),
  gain: (view) => sigmoid(nextScore(view)) - sigmoid(score(view)),
  ratio: (view) => Math.exp(nextScore(view) - score(view)),
  p0: (view) => probabilityOf(0, view),
  p1: (view) => probabilityOf(1, view),
  p2: (view) => probabilityOf(2, view),
};

/** A readout's value, and its text. With no model, only the number of rows can be known. */
export function readout(name: ReadoutName, digits: number, view: View) {
  if (!view.scene.model && name !== "rows") return { value: 0, text: "–" };
  const value = READOUTS[name](view);
  return { value, text: fixed(value, digits) };
}

/** What a readout should be, if it misses its goal. It is judged by the digits on show. */
export function missedAim(shown: string, [low, high]: Pair): string | undefined {
  const value = parseFixed(shown);
  if (low <= value && value <= high) return undefined;
  if (low === high) return `${low}`;
  return value > high ? `${high} or less` : `${low} or more`;
}
