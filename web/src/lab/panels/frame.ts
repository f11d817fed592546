// A pair of axes within a panel. A point is in the data's units, and a place in the panel's.
import { PANEL_WIDTH, type Pair } from "../description.ts";
import { clamp } from "../numbers.ts";
import { holds, middle, span } from "../ranges.ts";
import { type Scale, scaleOf, widthOf } from "./scale.ts";
import * as svg from "./svg.ts";

const MARGIN = { left: 48, right: 12, top: 10, bottom: 40 };
/** Between the vertical axis and its title. */
const ROOM_FOR_TICKS = 32;

export interface Axis {
  title: string;
  /** The most gaps between its ticks. */
  gaps?: number;
}

const shareAlong = ([low, high]: Pair, value: number) => (value - low) / (high - low);
const valueAlong = ([low, high]: Pair, share: number) => low + share * (high - low);

export class Frame {
  readonly across: Pair;
  readonly up: Pair;
  readonly left = MARGIN.left;
  readonly right = PANEL_WIDTH - MARGIN.right;
  readonly top: number;
  readonly bottom: number;

  /** With its margins, it fills the panel from `top` down to `bottom`. */
  constructor(across: Pair, up: Pair, bottom: number, top = 0) {
    this.across = across;
    this.up = up;
    this.top = top + MARGIN.top;
    this.bottom = bottom - MARGIN.bottom;
  }

  get width(): number {
    return this.right - this.left;
  }

  get height(): number {
    return this.bottom - this.top;
  }

  get centre(): Pair {
    return [middle(this.across), middle(this.up)];
  }

  /** The ranges of its places: left to right, and top to bottom. */
  get box(): [Pair, Pair] {
    return [
      [this.left, this.right],
      [this.top, this.bottom],
    ];
  }

  /** How much of the data one of the panel's units spans, along each axis. */
  get unit(): Pair {
    return [span(this.across) / this.width, span(this.up) / this.height];
  }

  /** The place within the axes that is nearest to another. */
  nearest([x, y]: Pair): Pair {
    return [clamp(x, this.box[0]), clamp(y, this.box[1])];
  }

  place([x1, x2]: Pair): Pair {
    const x = this.left + shareAlong(this.across, x1) * this.width;
    const y = this.bottom - shareAlong(this.up, x2) * this.height;
    return [svg.round(x), svg.round(y)];
  }

  point([x, y]: Pair): Pair {
    const x1 = valueAlong(this.across, (x - this.left) / this.width);
    const x2 = valueAlong(this.up, (this.bottom - y) / this.height);
    return [x1, x2];
  }

  holds([x1, x2]: Pair): boolean {
    return holds(this.across, x1) && holds(this.up, x2);
  }

  line(points: Pair[], style: string): string {
    return svg.path(style, svg.through(points.map((point) => this.place(point))));
  }

  segment(from: Pair, to: Pair, style: string): string {
    return this.line([from, to], style);
  }

  dot(point: Pair, style = "dot", radius = 5): string {
    const [cx, cy] = this.place(point);
    return svg.tag("circle", { class: style, cx, cy, r: radius });
  }

  /** The words are nudged by `right` and `down`, in the panel's units. */
  text(point: Pair, words: string, style = "", { right = 0, down = 0 } = {}): string {
    const [x, y] = this.place(point);
    return svg.text(words, { class: style, x: x + right, y: y + down });
  }

  /** Circles, triangles or squares, for class `k`. */
  marks(points: Pair[], k: number, style = "", radius = 4.6): string {
    const places = points.map((point) => this.place(point));
    return svg.marks(places, k, style, radius);
  }

  /** Hides whatever falls outside the axes. */
  clip(markup: string): string {
    const { left: x, top: y, width, height } = this;
    const viewBox = [x, y, width, height].join(" ");
    return svg.tag("svg", { x, y, width, height, viewBox }, markup);
  }

  /** A horizontal axis with no title has no ticks either. */
  axes(across: Axis, up: Axis): string {
    const [left, right] = this.across;
    const [low, high] = this.up;
    const topLeft: Pair = [left, high];
    const level = scaleOf(this.across, across.title, across.gaps);
    const upright = scaleOf(this.up, up.title, up.gaps);
    const sideways = svg.placed([10, (this.top + this.bottom) / 2], -90);
    return [
      this.line([topLeft, [left, low], [right, low]], "axis"),
      across.title ? this.ticksAcross(level) : "",
      this.ticksUp(upright),
      this.text([this.centre[0], low], level.title, "", { down: 34 }),
      svg.text(upright.title, { transform: sideways }),
    ].join("");
  }

  private ticksAcross({ ticks }: Scale): string {
    const labels = ticks.map(({ at, words }) => {
      const x = Math.min(this.place([at, 0])[0], PANEL_WIDTH - widthOf(words) / 2);
      return svg.text(words, { class: "tick", x, y: this.bottom + 16 });
    });
    return labels.join("");
  }

  /** Numbers that are too long for the margin are written along the axis. */
  private ticksUp({ ticks }: Scale): string {
    const areLevel = ticks.every(({ words }) => widthOf(words) <= ROOM_FOR_TICKS);
    const labels = ticks.map(({ at, words }) => {
      if (areLevel)
        return this.text([this.across[0], at], words, "tick end", { right: -4, down: 4 });
      const half = widthOf(words) / 2;
      const down = clamp(this.place([0, at])[1], [half, this.bottom - half]);
      return svg.text(words, { class: "tick", transform: svg.placed([this.left - 7, down], -90) });
    });
    return labels.join("");
  }
}
