// Reading a scene's rows, and picking a scene out of a lab's cases.
import type { Case, Pair, Scene } from "./description.ts";

/** What a scene has unless it says otherwise. */
export const PLAIN: Omit<Scene, "X" | "y" | "limits" | "axes"> = {
  model: null,
  held: "",
  classes: [],
  costs: [1, 1],
  note: "",
  title: "",
  tiles: [],
};

/** Where a row is. With one feature, the second is 0. */
export function pointOf({ X }: Scene, row: number): Pair {
  const [x1 = 0, x2 = 0] = X[row] ?? [];
  return [x1, x2];
}

export function isHeldOut({ held }: Scene, row: number): boolean {
  return held[row] === "1";
}

/** A scene, and the scenes that its cases make of it. */
export class SceneTree {
  private readonly scene: Scene;
  private readonly branches: SceneTree[];

  constructor(scene: Scene, cases: Case[]) {
    this.scene = scene;
    this.branches = cases.map((each) => new SceneTree({ ...scene, ...each.changes }, each.cases));
  }

  /** The same path always gives the same object, so results can be remembered by scene. */
  at([first, ...rest]: number[]): Scene {
    if (first === undefined) return this.scene;
    const branch = this.branches[first];
    if (!branch) throw new Error(`this lab has no case ${first}`);
    return branch.at(rest);
  }
}
