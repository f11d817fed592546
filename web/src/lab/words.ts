// A lab's numbers and sentences.
import {
  accuracy,
  logit,
  logLoss,
  roc,
  rowsOf,
  scorer,
  shares,
  sigmoid,
  termsOf,
} from "./model.ts";
import type { Scene } from "./scene.ts";
import type { View } from "./view.ts";

export function fixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) return "undefined";
  // An exact half goes to the even digit, as it does in Python.
  const half = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  const even = half ? (2 * Math.round((value * 10 ** digits) / 2)) / 10 ** digits : value;
  const text = Math.abs(value) < 1e7 ? even.toFixed(digits) : value.toExponential(2);
  return text.replace(/^-(?=[0.]*$)/, "").replace("-", "−");
}

/** To four significant digits, with no trailing zeros. */
export const brief = (value: number) => String(Number(value.toPrecision(4))).replace("-", "−");

const weights = (scene: Scene) => scene.w as number[];
const size = ({ scene }: View) => Math.hypot(...weights(scene));
const score = ({ scene, probe = [0, 0] }: View, more = 0) =>
  scorer(scene)(probe[0] + more, probe[1]);
const share = (k: number) => (view: View) => shares(view.scene, ...(view.probe ?? [0, 0]))[k] ?? 0;
const part = (some: number[], others: number[]) => some.length / (some.length + others.length);

/** The boundary of a model with one feature. */
export const boundaryPoint = ({ scene, threshold }: View) =>
  (logit(threshold) - (scene.b as number)) / (weights(scene)[0] ?? 0);

/** Each readout's value and decimals. lessonkit/labs/markup.py has their labels. */
export const READOUTS: Record<string, [(view: View) => number, number]> = {
  tp: [({ groups }) => groups.tp.length, 0],
  fp: [({ groups }) => groups.fp.length, 0],
  fn: [({ groups }) => groups.fn.length, 0],
  tn: [({ groups }) => groups.tn.length, 0],
  rows: [({ scene }) => scene.y.length, 0],
  accuracy: [({ scene, threshold }) => accuracy(scene, rowsOf(scene).judged, threshold), 3],
  training: [({ scene, threshold }) => accuracy(scene, rowsOf(scene).training, threshold), 3],
  precision: [({ groups }) => part(groups.tp, groups.fp), 3],
  recall: [({ groups }) => part(groups.tp, groups.fn), 3],
  auc: [({ scene }) => roc(scene).auc, 3],
  loss: [({ scene }) => logLoss(scene), 3],
  cost: [
    ({ scene: { costs = [1, 1] }, groups }) =>
      costs[0] * groups.fp.length + costs[1] * groups.fn.length,
    0,
  ],
  size: [size, 1],
  boundary: [boundaryPoint, 2],
  score: [score, 2],
  distance: [(view) => score(view) / size(view), 2],
  probability: [(view) => sigmoid(score(view)), 3],
  odds: [(view) => Math.exp(score(view)), 3],
  next_probability: [(view) => sigmoid(score(view, 1)), 3],
  next_odds: [(view) => Math.exp(score(view, 1)), 3],
  gain: [(view) => sigmoid(score(view, 1)) - sigmoid(score(view)), 3],
  ratio: [(view) => Math.exp(score(view, 1) - score(view)), 2],
  p0: [share(0), 3],
  p1: [share(1), 3],
  p2: [share(2), 3],
};

export function equation({ scene }: View): string {
  if (scene.unfitted) return "";
  const names = scene.centre ? ["u₁", "u₂"] : scene.w.length > 1 ? ["x₁", "x₂"] : ["x"];
  const power = (n: number, i: number) => (n ? `${names[i]}${n > 1 ? "⁰¹²³⁴⁵⁶⁷⁸⁹"[n] : ""}` : "");
  const terms = termsOf(scene).map((term, i) => [weights(scene)[i], term.map(power).join("")]);
  const parts = ([...terms, [scene.b, ""]] as [number, string][])
    .filter(([weight], i) => weight || i < 2 || i === terms.length)
    .map(([weight, name]) => `${weight < 0 ? "−" : "+"}\u00a0${brief(Math.abs(weight))}${name}`);
  return `z = ${parts.join(" ").replace(/^\+\s/, "").replace(/^−\s/, "−")}`;
}

export function isLine(scene: Scene): boolean {
  const straight = termsOf(scene).every(([i, j], at) => i + j === 1 || !scene.w[at]);
  return straight && !scene.grid && typeof scene.b === "number";
}

/** What needs explaining in this state, if anything. */
export function note(view: View): string {
  const { scene, threshold, inspected, spec } = view;
  if (scene.unfitted) return "";
  if (inspected !== undefined && view.probe) {
    const where = view.probe.map((value, i) => `${scene.axes[i]} = ${brief(value)}`).join(" and ");
    const kind = scene.held?.[inspected] === "1" ? "Held-out" : "Training";
    const said = scene.classes[Number(score(view) >= logit(threshold))];
    return `${kind} row: ${where}. It is ${scene.classes[scene.y[inspected] ?? 0]}; the model says ${said}, with p = ${fixed(sigmoid(score(view)), 3)}.`;
  }
  if (threshold === 0) return "Every probability is at least 0, so every point is class 1.";
  if (threshold === 1) return "No probability reaches 1, so every point is class 0.";
  if (!isLine(scene)) return scene.note ?? "";
  const [w1 = 0, w2 = 0] = weights(scene);
  if (!w1 && !w2) {
    if (scene.note && !spec.show.includes("arrow") && !spec.by.length) return scene.note;
    const all = Number((scene.b as number) >= logit(threshold));
    return `With w = 0 there is no boundary: every point has the same score, and is class ${all}.`;
  }
  if (spec.show.includes("arrow") && !w2) {
    return `With w₂ = 0, x₂ doesn't count: the line is vertical, at x₁ = ${brief(boundaryPoint(view))}.`;
  }
  const [xs, ys] = scene.limits;
  const sides = xs.flatMap((x1) => ys.map((x2) => scorer(scene)(x1, x2) >= logit(threshold)));
  if (new Set(sides).size === 1) return "The boundary is outside the picture.";
  return scene.note ?? "";
}
