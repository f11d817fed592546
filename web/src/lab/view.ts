// One moment of a lab: all that its panels and readouts draw from.
import type { Description, Pair, Scene } from "./description.ts";
import type { Groups } from "./metrics.ts";
import type { SceneTree } from "./scene.ts";

export interface View {
  description: Description;
  scenes: SceneTree;
  /** The position of each control in `description.by`. */
  path: number[];
  /** The words for each setting of a control. */
  settings(name: string): string[];
  /** What each control is set to. */
  values: Record<string, number>;
  scene: Scene;
  threshold: number;
  groups: Groups;
  /** The point that the reader moves or inspects. */
  probe: Pair | undefined;
  inspected: number | undefined;
  /** The rows that the chosen metric counts. */
  lit: number[] | undefined;
  /** The arrow w starts from the point of the line nearest this, or else the centre. */
  anchor: Pair | undefined;
}

/** Markup for each layer of a panel, bottom first. A layer that is unchanged is not redrawn. */
export type Panel = (view: View) => string[];

/** The scenes that one control runs through, with the others held at `path`. */
export function scenesAlong(view: View, name: string, path = view.path): Scene[] {
  const place = view.description.by.indexOf(name);
  return view.settings(name).map((_, position) => view.scenes.at(path.with(place, position)));
}
