// The ROC and precision–recall curves, each traced as far as the present threshold.
import { PANEL_HEIGHTS, type Pair, type Scene } from "../description.ts";
import { roc } from "../metrics.ts";
import { remembering } from "../remembering.ts";
import type { Panel, View } from "../view.ts";
import { Frame } from "./frame.ts";

const MOST_CORNERS = 600;

interface Counts {
  fp: number;
  tp: number;
}

const cornersOf = remembering((scene: Scene): Counts[] => {
  const { corners } = roc(scene);
  const stride = Math.ceil(corners.length / MOST_CORNERS);
  return corners.filter((_, i) => i % stride === 0 || i === corners.length - 1);
});

/** The corners as far as the threshold, ending with its own counts. */
function soFar({ scene, groups }: View): Counts[] {
  const now = { fp: groups.fp.length, tp: groups.tp.length };
  return [...cornersOf(scene).filter(({ fp, tp }) => fp <= now.fp && tp <= now.tp), now];
}

function traced(frame: Frame, points: Pair[]): string {
  const last = points.at(-1);
  return last ? frame.line(points, "curve accent") + frame.dot(last) : "";
}

export const rocCurve: Panel = (view) => {
  const frame = new Frame([0, 1], [0, 1], PANEL_HEIGHTS.roc);
  const axes = frame.axes(
    { title: "false-positive rate" },
    { title: "true-positive rate", gaps: 2 },
  );
  if (!view.scene.model) return [axes, "", ""];
  const { negatives, positives } = roc(view.scene);
  if (!negatives || !positives) return [axes, frame.text([0.5, 0.5], "needs both classes"), ""];

  const rates = ({ fp, tp }: Counts): Pair => [fp / negatives, tp / positives];
  const diagonal = frame.segment([0, 0], [1, 1], "guide");
  const whole = cornersOf(view.scene).map(rates);
  return [
    axes + diagonal + frame.text([0.62, 0.48], "guessing", "tick start"),
    frame.line([...whole, [1, 0]], "area") + frame.line(whole, "other"),
    traced(frame, soFar(view).map(rates)),
  ];
};

export const precisionAndRecall: Panel = (view) => {
  const frame = new Frame([0, 1], [0, 1], PANEL_HEIGHTS.pr);
  const axes = frame.axes({ title: "recall" }, { title: "precision", gaps: 2 });
  if (!view.scene.model) return [axes, "", ""];
  const { negatives, positives } = roc(view.scene);
  // With nothing flagged there is no precision.
  const pointsOf = (corners: Counts[]) =>
    corners
      .filter(({ fp, tp }) => fp + tp)
      .map(({ fp, tp }): Pair => [tp / positives, tp / (tp + fp)]);
  const share = positives / (positives + negatives);
  const guessing = frame.text([0.03, share], "guessing", "tick start", { down: -5 });
  return [
    axes + frame.segment([0, share], [1, share], "guide") + guessing,
    frame.line(pointsOf(cornersOf(view.scene)), "other"),
    traced(frame, pointsOf(soFar(view))),
  ];
};
