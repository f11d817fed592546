// One moment of a lab: all that its panels and readouts draw from.
import type { Outcome } from "./model.ts";
import type { Pair, Scene, Spec } from "./scene.ts";

export interface View {
  spec: Spec;
  /** The position of each control in `spec.by`. */
  path: number[];
  /** The words for each setting of a control. */
  settings(name: string): string[];
  scene: Scene;
  threshold: number;
  groups: Record<Outcome, number[]>;
  /** The point that the reader moves or inspects. */
  probe: Pair | undefined;
  inspected: number | undefined;
  /** The rows that the metric under the pointer counts. */
  lit: number[] | undefined;
  /** The arrow w starts from the point of the line nearest this, or else the centre. */
  anchor: Pair | undefined;
}

/** Markup for each layer of a panel, bottom first. A layer that is unchanged is not redrawn. */
export type Panel = (view: View) => string[];
