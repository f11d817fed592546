// The main picture: the field, the boundary, the points, and whatever the reader can move.
import { directionOf } from "../model.ts";
import { pointOf } from "../scene.ts";
import type { Panel, View } from "../view.ts";
import { arrowOf } from "./arrow.ts";
import { boundary, field } from "./field.ts";
import { frameOf, nearestOnLine } from "./geometry.ts";
import { fan, unitLines } from "./lines.ts";
import { allPoints, ringsAround, somePoints } from "./points.ts";
import * as svg from "./svg.ts";

function litPoints({ scene, lit }: View): string {
  if (!lit) return "";
  const rows = new Set(lit);
  const marks = somePoints(scene, (row) => rows.has(row));
  return svg.group("lit", marks);
}

/** While other points are lit, a ring keeps its mark from fading with the rest. */
function ringedMistakes({ scene, description, groups, lit }: View): string {
  if (!description.show.includes("mistakes")) return "";
  const wrong = [...groups.fp, ...groups.fn];
  const marks = lit ? somePoints(scene, (row) => wrong.includes(row) && !lit.includes(row)) : "";
  return svg.group("half-dimmed", marks) + ringsAround(scene, wrong);
}

/** Drawn pointing right, and then turned. Its label is turned back upright. */
function arrow(view: View): string {
  const ends = arrowOf(view);
  if (!ends || !directionOf(view.scene).some(Boolean)) return "";
  const right = ends.tip[0] - ends.foot[0];
  const down = ends.tip[1] - ends.foot[1];
  const length = Math.hypot(right, down);
  const degrees = (Math.atan2(down, right) * 180) / Math.PI;
  const shaft = svg.tag("path", { d: `M0,0H${length - 8}` });
  const head = svg.tag("path", { d: `M${length},0l-11,-5v10z` });
  const upright = svg.placed([length / 2, -13], -degrees);
  const label = svg.text("w", { class: "accent", transform: upright, y: 4 });
  const transform = svg.placed(ends.foot, degrees);
  return svg.tag("g", { class: "arrow", transform }, shaft + head + label);
}

function perpendicular(view: View): string {
  if (!view.probe || !view.description.show.includes("distance")) return "";
  const frame = frameOf(view.scene);
  const foot = nearestOnLine(view, view.probe);
  return foot ? frame.clip(frame.segment(view.probe, foot, "guide accent")) : "";
}

function ringedRow({ scene, inspected }: View): string {
  if (inspected === undefined) return "";
  return frameOf(scene).dot(pointOf(scene, inspected), "chosen", 12);
}

export const plane: Panel = (view) => {
  const { scene } = view;
  const { show } = view.description;
  return [
    field(scene),
    show.includes("units") ? unitLines(scene) : "",
    frameOf(scene).axes({ title: scene.axes[0] }, { title: scene.axes[1] }),
    svg.group(view.lit ? "dimmed" : "", allPoints(scene)),
    show.includes("fan") ? fan(view) : "",
    boundary(scene, view.threshold),
    litPoints(view),
    ringedMistakes(view) + arrow(view) + perpendicular(view) + ringedRow(view),
  ];
};
