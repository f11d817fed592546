// Small scenes for the tests, whose numbers can be worked out by hand.
import type { Model, Pair, Scene, ShowName, Weights } from "../src/lab/description.ts";
import { outcomes } from "../src/lab/metrics.ts";
import { SceneTree } from "../src/lab/scene.ts";
import type { View } from "../src/lab/view.ts";
import { withNoModel } from "../src/playground/rows.ts";

export const X1: Pair = [1, 0];
export const X2: Pair = [0, 1];
const RANGE: Pair = [0, 4];
export const LIMITS: [Pair, Pair] = [RANGE, RANGE];

export function weights(w: number[], b: number, terms = [X1, X2]): Weights {
  return { kind: "weights", formulas: [{ w, b }], terms, scaling: null };
}

/** Four rows along the x₁ axis, at 0, 1, 2 and 3. */
export function scene(model: Model | null, changes: Partial<Scene> = {}): Scene {
  const X = [0, 1, 2, 3].map((x1) => [x1, 0]);
  const classes = ["no", "yes"];
  const points = withNoModel({
    X,
    y: [0, 1, 0, 1],
    axes: ["age", "dose"],
    classes,
    limits: LIMITS,
  });
  return { ...points, model, ...changes };
}

/** A model that gives the rows these scores: one list, or one for each class. Its grid is flat. */
export function scored(...lists: number[][]): Model {
  const flat = [0, 0];
  const surfaces = lists.map((rows) => ({ grid: [flat, flat], rows }));
  return { kind: "scores", limits: LIMITS, surfaces };
}

export function view(scene: Scene, changes: Partial<View> = {}, show: ShowName[] = []): View {
  const threshold = changes.threshold ?? 0.5;
  return {
    description: { scene, cases: [], by: [], show, goal: {}, room: null },
    scenes: new SceneTree(scene, []),
    path: [],
    settings: () => [],
    values: {},
    scene,
    threshold,
    groups: outcomes(scene, threshold),
    probe: undefined,
    inspected: undefined,
    lit: undefined,
    anchor: undefined,
    ...changes,
  };
}
