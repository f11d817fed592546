// Fainter lines beside the boundary: those of earlier cases, and those of a network's units.
import type { Pair, Scene } from "../description.ts";
import { scenesAlong, type View } from "../view.ts";
import { boundary } from "./field.ts";

const X1: Pair = [1, 0];
const X2: Pair = [0, 1];

/** The boundary at each earlier setting of the last control that picks cases. */
export function fan(view: View): string {
  const scenes = scenesAlong(view, view.description.by.at(-1) ?? "");
  const { limits } = view.scene;
  return scenes
    .slice(0, view.path.at(-1))
    .map((scene) => boundary({ ...scene, limits }, view.threshold, "fan"))
    .join("");
}

/** Where each hidden unit's own score is zero. */
export function unitLines(scene: Scene): string {
  if (scene.model?.kind !== "network") return "";
  const lines = scene.model.units.map((unit): Scene => {
    const formulas = [unit];
    return { ...scene, model: { kind: "weights", formulas, terms: [X1, X2], scaling: null } };
  });
  return lines.map((line) => boundary(line, 0.5, "guide accent")).join("");
}
