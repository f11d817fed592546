// The model in the plane: bands of probability, and the boundary.
import { contours } from "d3-contour";
import type { Pair, Scene } from "../description.ts";
import { isLine, logit, scorers } from "../model.ts";
import { remembering } from "../remembering.ts";
import type { Frame } from "./frame.ts";
import { frameOf } from "./geometry.ts";
import * as svg from "./svg.ts";

const BANDS = [0.6, 0.7, 0.8, 0.9].map(logit);

/** A ring has a corner in every cell, even along the picture's edge, where most of them are. */
function withoutStraightRuns(corners: number[][]): number[][] {
  // A corner that is repeated would seem to lie on a run both times.
  const ring = corners.filter(
    ([x, y], i) => x !== corners[i - 1]?.[0] || y !== corners[i - 1]?.[1],
  );
  return ring.filter((_, i) => {
    const before = ring[i - 1];
    const after = ring[i + 1];
    const isRun = (axis: number) =>
      before?.[axis] === ring[i]?.[axis] && after?.[axis] === ring[i]?.[axis];
    return !isRun(0) && !isRun(1);
  });
}

/** Scores on a grid that overhangs the picture by a cell, so that contours close out of sight. */
class Grid {
  /** Each of the model's scores at every node, row by row from the top. */
  readonly scores: number[][];
  private readonly frame: Frame;
  private readonly cell: number;
  private readonly nodes: number;

  constructor(scene: Scene) {
    const fineness = scene.title ? 50 : 90; // a tile is about half the size
    const cells = isLine(scene) ? 2 : fineness; // a line needs no more than its ends
    this.frame = frameOf(scene);
    this.cell = this.frame.width / cells;
    this.nodes = cells + 3;
    const diagonal = Array.from({ length: this.nodes }, (_, i) =>
      this.frame.point(this.place(i, i)),
    );
    this.scores = scorers(scene).map((score) => {
      const values: number[] = [];
      for (const [, x2] of diagonal) {
        for (const [x1] of diagonal) values.push(score(x1, x2));
      }
      return values;
    });
  }

  private place(column: number, row: number): Pair {
    return [this.frame.left + (column - 1) * this.cell, this.frame.top + (row - 1) * this.cell];
  }

  /** The region where the values reach a level. */
  region(values: number[], level: number, style: string): string {
    const { coordinates } = contours().size([this.nodes, this.nodes]).contour(values, level);
    const corner = ([column = 0, row = 0]: number[]): Pair => {
      const [x, y] = this.place(column - 0.5, row - 0.5); // d3 puts a value in a pixel's middle
      return [svg.round(x), svg.round(y)];
    };
    const rings = coordinates.flat().map((ring) => withoutStraightRuns(ring).map(corner));
    return svg.path(style, rings.map((ring) => `${svg.through(ring)}Z`).join(""));
  }

  /** The bands of class `k`, given its log-odds at every node. */
  bands(logOdds: number[], k: number): string {
    return BANDS.map((level) => this.region(logOdds, level, `band class-${k}`)).join("");
  }

  /** How far class `k` leads at every node, given a way to combine its rivals' scores. */
  lead(k: number, combine: (...rivals: number[]) => number): number[] {
    const rivals = this.scores.filter((_, other) => other !== k);
    const against = (node: number) => combine(...rivals.map((rival) => rival[node] ?? 0));
    return (this.scores[k] ?? []).map((own, node) => own - against(node));
  }
}

const gridOf = remembering((scene: Scene) => new Grid(scene));

function logSumExp(...z: number[]): number {
  const top = Math.max(...z); // taken out, so that no score is too large
  return top + Math.log(z.reduce((sum, each) => sum + Math.exp(each - top), 0));
}

/** What no threshold changes: the bands and, with a score for each class, the borders. */
export const field = remembering((scene: Scene) => {
  const grid = gridOf(scene);
  const [z] = grid.scores;
  if (!z) return "";
  if (grid.scores.length === 1) {
    const against = z.map((score) => -score);
    return frameOf(scene).clip(grid.bands(against, 0) + grid.bands(z, 1));
  }
  const classes = [...grid.scores.keys()];
  const bands = classes.map((k) => grid.bands(grid.lead(k, logSumExp), k));
  const borders = classes.map((k) => grid.region(grid.lead(k, Math.max), 0, "boundary"));
  return frameOf(scene).clip([...bands, ...borders].join(""));
});

/** Where a model with one score crosses the threshold. */
export function boundary(scene: Scene, threshold: number, style = "boundary"): string {
  const grid = gridOf(scene);
  const [z, ...others] = grid.scores;
  const cut = logit(threshold);
  if (!z || others.length || !Number.isFinite(cut)) return "";
  return frameOf(scene).clip(grid.region(z, cut, style));
}
