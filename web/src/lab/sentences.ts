// A lab's equation, and the note that explains its state.
import type { Scene } from "./description.ts";
import {
  boundaryPoint,
  classifier,
  crossesPicture,
  directionOf,
  formulaOf,
  givesProbabilities,
  isLine,
  logit,
  rowScores,
  scoreAt,
  sigmoid,
} from "./model.ts";
import { brief, fixed } from "./numbers.ts";
import { isHeldOut, pointOf } from "./scene.ts";
import type { View } from "./view.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const NO_BREAK = "\u00a0";
const CURVED = "The boundary is no longer one line, so there is no arrow to drag. Use the sliders.";

function raised(variable: string, power: number): string {
  if (power === 0) return "";
  return power === 1 ? variable : `${variable}${SUPERSCRIPTS[power]}`;
}

function termText(weight: number, feature: string, isFirst: boolean): string {
  const term = `${brief(Math.abs(weight))}${feature}`;
  if (isFirst) return weight < 0 ? `−${term}` : term;
  return `${weight < 0 ? "−" : "+"}${NO_BREAK}${term}`;
}

/** A weight of 0 is left out, unless it is one of the first two. */
export function equation(scene: Scene): string {
  const formula = formulaOf(scene);
  if (!formula || scene.model?.kind !== "weights") return "";
  const { terms, scaling } = scene.model;
  const letter = scaling ? "u" : "x";
  const first = scaling || terms.length > 1 ? `${letter}₁` : letter;
  const parts = terms.flatMap(([power1, power2], i) => {
    const weight = formula.w[i] ?? 0;
    const feature = raised(first, power1) + raised(`${letter}₂`, power2);
    return weight === 0 && i >= 2 ? [] : [termText(weight, feature, i === 0)];
  });
  const w3 = formula.w[terms.length];
  if (w3 !== undefined) parts.push(termText(w3, "x₃", false));
  return `z = ${parts.join(" ")} ${termText(formula.b, "", false)}`;
}

function aboutRow({ scene, threshold }: View, row: number): string {
  const kind = isHeldOut(scene, row) ? "Held-out" : "Training";
  const values = pointOf(scene, row).map((value, i) => `${scene.axes[i]} = ${brief(value)}`);
  const truth = scene.classes[scene.y[row] ?? 0];
  const said = scene.classes[classifier(scene, threshold)(row)];
  const z = rowScores(scene)[0]?.[row] ?? Number.NaN;
  const sureness = givesProbabilities(scene) ? `p = ${fixed(sigmoid(z), 3)}` : `z = ${brief(z)}`;
  const verdict = `It is ${truth}; the model says ${said}, with ${sureness}.`;
  return `${kind} row: ${values.join(" and ")}. ${verdict}`;
}

/** Why a straight boundary is missing or looks odd, if it does. */
function aboutLine({ scene, threshold, description }: View): string | undefined {
  const [w1, w2] = directionOf(scene);
  if (w1 === 0 && w2 === 0) {
    const k = Number(scoreAt(scene, [0, 0]) >= logit(threshold));
    return `With w = 0 there is no boundary: every point has the same score, and is class ${k}.`;
  }
  if (!crossesPicture(scene, threshold)) return "The boundary is outside the picture.";
  if (w2 === 0 && description.show.includes("arrow")) {
    const x1 = brief(boundaryPoint(scene, threshold));
    return `With w₂ = 0, x₂ doesn't count: the line is vertical, at x₁ = ${x1}.`;
  }
  return undefined;
}

/** What needs explaining in this state, or else the scene's own note. */
export function note(view: View): string {
  const { scene, threshold, inspected } = view;
  if (!scene.model) return scene.note;
  if (inspected !== undefined) return aboutRow(view, inspected);
  if (!givesProbabilities(scene)) return scene.note;
  if (threshold === 0) return "Every probability is at least 0, so every point is class 1.";
  if (threshold === 1) return "No probability reaches 1, so every point is class 0.";
  if (isLine(scene)) return aboutLine(view) ?? scene.note;
  if (view.description.show.includes("arrow")) return scene.note || CURVED;
  return scene.note;
}
