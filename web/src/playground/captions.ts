// The playground's sentences: the classes, the rows that count, and what is being minimised.
import type { Scene } from "../lab/description.ts";
import { rowsOf } from "../lab/metrics.ts";
import { MOST_DRAWN } from "../lab/panels/points.ts";
import { all, one, write } from "../site/page.ts";
import type { Fitted } from "./fits.ts";

const SAMPLED =
  `The fit and the counts use every row, but at most ${MOST_DRAWN.toLocaleString("en")} of each ` +
  "class are drawn, so a rare class can look commoner than it is.";

const toDigits = (value: number, digits: number) => Number(value.toPrecision(digits));

export function aboutRows({ y }: Scene, leftOut: number): string {
  const ones = y.filter((label) => label === 1).length;
  const isSampled = Math.max(ones, y.length - ones) > MOST_DRAWN;
  const remarks = [];
  if (leftOut) remarks.push(`${leftOut} left out, as listed above.`);
  if (isSampled) remarks.push(SAMPLED);
  return remarks.join(" ");
}

export function aboutScaling({ model, axes, slices }: Fitted): string {
  if (model?.kind !== "weights" || !model.scaling) return "";
  const { centre, spread } = model.scaling;
  const scaled = (i: 0 | 1) => {
    const shift = `${centre[i] < 0 ? "+" : "−"} ${toDigits(Math.abs(centre[i]), 6)}`;
    return `(${axes[i]} ${shift}) / ${toDigits(spread[i], 4)}`;
  };
  const sliced = slices?.length ? " The last term is the bias in this slice." : "";
  return `where u₁ = ${scaled(0)} and u₂ = ${scaled(1)}.${sliced}`;
}

function aboutObjective(scene: Fitted, penalty: string): string {
  if (scene.model?.kind !== "weights") return "";
  const n = rowsOf(scene).training.length;
  const weights = scene.slices?.length ? "These weights and the further columns’" : "These weights";
  return `${weights} minimise ${n} × log loss + ${penalty} × ‖w‖² / 2 on the training rows.`;
}

/** A class has a row held out only once it has four. */
function nameAccuracy(root: HTMLElement, { held, y }: Scene): void {
  const isAnyHeld = held ? held.includes("1") : y.length > 6; // a guide, until there is a fit
  const output = one(root, "output[name=accuracy]");
  output.ariaLabel = isAnyHeld ? "Held-out accuracy" : "Accuracy, all rows";
  write(output.previousElementSibling as Element, output.ariaLabel);
}

export function caption(root: HTMLElement, scene: Scene, penalty: string, leftOut = 0): void {
  for (const [k, name] of all(root, ".key bdi").entries()) write(name, scene.classes[k] ?? "");
  write(one(root, ".left-out"), aboutRows(scene, leftOut));
  nameAccuracy(root, scene);
  write(one(root, ".scaling"), aboutScaling(scene));
  write(one(root, ".objective"), aboutObjective(scene, penalty));
}
