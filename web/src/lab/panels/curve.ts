// One feature: the score above, the probability below, and the boundary through both.
import { PANEL_HEIGHTS, type Pair } from "../description.ts";
import { boundaryPoint, logit, scoreAt, sigmoid } from "../model.ts";
import { fixed } from "../numbers.ts";
import { holds, spaced } from "../ranges.ts";
import type { Panel } from "../view.ts";
import { Frame } from "./frame.ts";
import * as svg from "./svg.ts";

const PIECES = 120;

export const curve: Panel = ({ scene, threshold, description }) => {
  const [across] = scene.limits;
  const [low, high] = across;
  const upper = new Frame(across, [-8, 8], 180);
  const lower = new Frame(across, [-0.08, 1.08], PANEL_HEIGHTS.curve, 145);
  const score = (x: number) => scoreAt(scene, [x, 0]);
  const placeOf = (x: number) => lower.place([x, 0])[0];
  const cut = logit(threshold);
  const crossing = boundaryPoint(scene, threshold);
  const crosses = holds(across, crossing);
  const hasStems = description.show.includes("stems");

  function side(from: number, to: number): string {
    const style = `side class-${Number(score((from + to) / 2) >= cut)}`;
    return svg.rectangle(style, [placeOf(from), upper.top], [placeOf(to), lower.bottom]);
  }

  function curves(): string {
    const probabilities = spaced(across, PIECES).map((x): Pair => [x, sigmoid(score(x))]);
    return [
      upper.segment([low, cut], [high, cut], "guide"),
      lower.segment([low, threshold], [high, threshold], "guide"),
      upper.clip(upper.segment([low, score(low)], [high, score(high)], "curve accent")),
      lower.line(probabilities, "curve accent"),
    ].join("");
  }

  function boundary(): string {
    const x = placeOf(crossing);
    const gap = hasStems ? `V${upper.bottom}M${x},${lower.top + 2}` : ""; // for their numbers
    const line = svg.path("boundary", `M${x},${upper.top}${gap}V${lower.bottom}`);
    return line + upper.dot([crossing, cut]) + lower.dot([crossing, threshold]);
  }

  function marks(k: number): string {
    const rows = scene.X.filter((_, row) => scene.y[row] === k);
    const points = rows.map(([x = 0]): Pair => [x, k]);
    return lower.marks(points, k);
  }

  /** As long as the probability that a point's own class is given, which is written above. */
  function stem([x = 0]: number[], row: number): string {
    const k = scene.y[row] ?? 0;
    const p = sigmoid(score(x));
    const words = fixed(k ? p : 1 - p, 2);
    const bar = lower.segment([x, 1 - k], [x, p], `stem class-${k}`);
    return bar + lower.text([x, 1.08], words, `share class-${k}`, { down: -1 });
  }

  return [
    crosses ? side(low, crossing) + side(crossing, high) : side(low, high),
    upper.axes({ title: "" }, { title: "score z", gaps: 4 }),
    lower.axes({ title: scene.axes[0], gaps: 6 }, { title: "probability p", gaps: 3 }),
    hasStems ? scene.X.map(stem).join("") : "",
    curves() + (crosses ? boundary() : ""),
    marks(0) + marks(1),
  ];
};
