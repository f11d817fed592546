// Evaluates a given model. It never fits one.
// A model gives one score, for class 1 against class 0, or else a score for each class.
import type { Formula, Network, Pair, Scene, Scores, SliderName, Weights } from "./description.ts";
import { remembering } from "./remembering.ts";

type Scorer = (x1: number, x2: number) => number;

export const sigmoid = (z: number) => 1 / (1 + Math.exp(-z));
export const logit = (p: number) => Math.log(p / (1 - p));

export function softmax(scores: number[]): number[] {
  return scores.map((own) => 1 / scores.reduce((sum, other) => sum + Math.exp(other - own), 0));
}

/** The weights and the bias, if the model is one set of them. */
export function formulaOf({ model }: Scene): Formula | undefined {
  return model?.kind === "weights" && model.formulas.length === 1 ? model.formulas[0] : undefined;
}

export const givesProbabilities = ({ model }: Scene) =>
  !(model?.kind === "scores" && model.areNotLogOdds);

/** The weights of x₁ and x₂, wherever those are among the terms. */
export function directionOf(scene: Scene): Pair {
  const terms = scene.model?.kind === "weights" ? scene.model.terms : [];
  const weightOf = (term: Pair) =>
    formulaOf(scene)?.w[terms.findIndex((each) => `${each}` === `${term}`)] ?? 0;
  return [weightOf([1, 0]), weightOf([0, 1])];
}

/** Whether the model is one formula, with no weight on any power or product. */
export function isLine(scene: Scene): boolean {
  const formula = formulaOf(scene);
  if (!formula || scene.model?.kind !== "weights") return false;
  return scene.model.terms.every(([power1, power2], i) => power1 + power2 === 1 || !formula.w[i]);
}

/** The scene with the weights that the sliders set: the same object, if they change nothing. */
export function adjusted(scene: Scene, sliders: Partial<Record<SliderName, number>>): Scene {
  const given = formulaOf(scene);
  if (!given || scene.model?.kind !== "weights") return scene;
  const scale = sliders.scale ?? 1;
  const chosen = [sliders.w1 ?? sliders.w, sliders.w2, sliders.w3];
  const { rise } = sliders;
  // In a room, a share of the height scores as that share of its weight would.
  const risen = (weight: number, i: number) =>
    i < 2 || rise === undefined ? weight : (weight * rise) / 100;
  const w = given.w.map((weight, i) => scale * risen(chosen[i] ?? weight, i));
  const b = scale * (sliders.b ?? given.b);
  if (b === given.b && w.every((weight, i) => weight === given.w[i])) return scene;
  return { ...scene, model: { ...scene.model, formulas: [{ w, b }] } };
}

function fillWithPowers(powers: Float64Array, base: number): void {
  let power = 1;
  for (let n = 0; n < powers.length; n++) {
    powers[n] = power;
    power *= base;
  }
}

function polynomial({ terms, scaling }: Weights, { w, b }: Formula): Scorer {
  const [centre1, centre2] = scaling?.centre ?? [0, 0];
  const [spread1, spread2] = scaling?.spread ?? [1, 1];
  const parts = terms.map(([power1, power2], i) => ({ power1, power2, weight: w[i] ?? 0 }));
  // A picture takes thousands of scores, so they share these two tables.
  const powers1 = new Float64Array(Math.max(...terms.flat()) + 1);
  const powers2 = new Float64Array(powers1.length);
  return (x1, x2) => {
    fillWithPowers(powers1, (x1 - centre1) / spread1);
    fillWithPowers(powers2, (x2 - centre2) / spread2);
    let z = 0;
    for (const { power1, power2, weight } of parts) {
      const feature = (powers1[power1] ?? 0) * (powers2[power2] ?? 0);
      z += weight * feature;
    }
    return z + b;
  };
}

function layered({ units, output }: Network): Scorer {
  return (x1, x2) => {
    let z = output.b;
    for (const [i, { w, b }] of units.entries()) {
      z += (output.w[i] ?? 0) * Math.tanh((w[0] ?? 0) * x1 + (w[1] ?? 0) * x2 + b);
    }
    return z;
  };
}

/** Which of equal cells across a range holds a value, and how far along that cell it is. */
function locate(value: number, [low, high]: Pair, cells: number) {
  const position = (cells * (value - low)) / (high - low);
  const cell = Math.max(0, Math.min(cells - 1, Math.floor(position)));
  return { cell, share: position - cell };
}

const blend = (from = 0, to = 0, share = 0) => from * (1 - share) + to * share;

function interpolated(grid: number[][], [across, up]: Scene["limits"]): Scorer {
  return (x1, x2) => {
    const column = locate(x1, across, grid.length - 1);
    const row = locate(x2, up, grid.length - 1);
    const along = (line: number[] = []) =>
      blend(line[column.cell], line[column.cell + 1], column.share);
    return blend(along(grid[row.cell]), along(grid[row.cell + 1]), row.share);
  };
}

/** Only in a room can a row have a third number. */
function scoresOfRows(scene: Scene, score: Scorer): number[] {
  const w3 = formulaOf(scene)?.w[2] ?? 0;
  return scene.X.map(([x1 = 0, x2 = 0, x3 = 0]) => score(x1, x2) + w3 * x3);
}

/** The model for a grid that came without the rows' own scores. They are read off it. */
export function modelOfGrid(scene: Scene, grid: number[][]): Scores {
  const rows = scoresOfRows(scene, interpolated(grid, scene.limits));
  return { kind: "scores", limits: scene.limits, surfaces: [{ grid, rows }] };
}

/** A function for each of the model's scores. With no model, there are none. */
export const scorers = remembering(({ model }: Scene): Scorer[] => {
  if (!model) return [];
  if (model.kind === "weights") return model.formulas.map((each) => polynomial(model, each));
  if (model.kind === "network") return [layered(model)];
  return model.surfaces.map(({ grid }) => interpolated(grid, model.limits));
});

/** The score at a point, for a model that gives one. */
export function scoreAt(scene: Scene, [x1, x2]: Pair): number {
  return scorers(scene)[0]?.(x1, x2) ?? Number.NaN;
}

/** Each of the model's scores, for every row. */
export const rowScores = remembering((scene: Scene): number[][] => {
  if (scene.model?.kind === "scores") return scene.model.surfaces.map(({ rows }) => rows);
  if (scene.model?.kind === "weights" && scene.model.rows) return [scene.model.rows];
  return scorers(scene).map((score) => scoresOfRows(scene, score));
});

/** Gives the class that the model says a row is. Among several scores, the first highest wins. */
export function classifier(scene: Scene, threshold: number): (row: number) => number {
  const scores = rowScores(scene);
  if (scores.length > 1) {
    return (row) => {
      const z = scores.map((ofClass) => ofClass[row] ?? 0);
      return z.indexOf(Math.max(...z));
    };
  }
  const [z = []] = scores;
  const cut = logit(threshold);
  return (row) => Number((z[row] ?? 0) >= cut);
}

/** Where the boundary meets the x₁ axis, for a line. */
export function boundaryPoint(scene: Scene, threshold: number): number {
  const { b = Number.NaN } = formulaOf(scene) ?? {};
  return (logit(threshold) - b) / directionOf(scene)[0];
}

/** Whether the boundary is a line with some of the picture on each side. */
export function crossesPicture(scene: Scene, threshold: number): boolean {
  const [across, up] = scene.limits;
  const sides = across.flatMap((x1) =>
    up.map((x2) => scoreAt(scene, [x1, x2]) >= logit(threshold)),
  );
  return isLine(scene) && new Set(sides).size > 1;
}
