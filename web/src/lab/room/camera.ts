// Projects a room onto its panel. Parallel lines stay parallel, so from above it is the flat picture.
import { PANEL_HEIGHTS, PANEL_WIDTH, type Pair } from "../description.ts";
import * as svg from "../panels/svg.ts";
import { middle, span } from "../ranges.ts";
import { type Axis, type Box, dot, type Spot, spotOf } from "./space.ts";

/** In the panel's units: the room's sides, where its middle is, and how tall it may look. */
const SIZE: Spot = [208, 208, 176];
const MIDDLE: Pair = [PANEL_WIDTH / 2 + 6, PANEL_HEIGHTS.room / 2 - 17];
const TALLEST = 296;

const radians = (degrees: number) => (degrees * Math.PI) / 180;

export class Camera {
  readonly box: Box;
  /** A step of one of the panel's units towards the reader. */
  readonly eye: Spot;
  /** Where the spot (0, 0, 0) is seen. */
  private readonly origin: Pair;
  // How far one of the data's units along each axis moves a spot.
  private readonly right: Spot;
  private readonly down: Spot;
  private readonly forward: Spot;

  /** With no turn and no tilt, x₁ runs to the right and x₂ straight away. */
  constructor(box: Box, turn: number, tilt: number) {
    const [cos, sin] = [Math.cos(radians(turn)), Math.sin(radians(turn))];
    const [level, raised] = [Math.cos(radians(tilt)), Math.sin(radians(tilt))];
    // It is tallest when seen along its diagonal. Fitting that keeps its size steady as it turns.
    const zoom = Math.min(1, TALLEST / (Math.hypot(SIZE[0], SIZE[1]) * raised + SIZE[2] * level));
    const scale = (axis: Axis) => (zoom * SIZE[axis]) / span(box[axis]);
    const scaled = (direction: Spot) => spotOf((axis) => direction[axis] * scale(axis));
    const towards: Spot = [sin * level, -cos * level, raised];
    this.box = box;
    const centre = spotOf((axis) => middle(box[axis]));
    this.right = scaled([cos, sin, 0]);
    this.down = scaled([sin * raised, -cos * raised, -level]);
    this.forward = scaled(towards);
    this.origin = [MIDDLE[0] - dot(this.right, centre), MIDDLE[1] - dot(this.down, centre)];
    this.eye = spotOf((axis) => towards[axis] / scale(axis));
  }

  place(spot: Spot): Pair {
    const x = this.origin[0] + dot(this.right, spot);
    const y = this.origin[1] + dot(this.down, spot);
    return [svg.round(x), svg.round(y)];
  }

  /** Greater for what is nearer the reader. */
  nearness(spot: Spot): number {
    return dot(this.forward, spot);
  }

  onFloor([x1, x2]: Spot): Spot {
    return [x1, x2, this.box[2][0]];
  }

  /** The end of an axis that is nearer the reader, and then the other. */
  ends(axis: Axis): Pair {
    const [low, high] = this.box[axis];
    return this.eye[axis] >= 0 ? [high, low] : [low, high];
  }

  /** Whether a polygon's corners are seen to go clockwise. */
  isClockwise(corners: Spot[]): boolean {
    let area = 0;
    for (const [i, to] of corners.entries()) {
      const from = corners.at(i - 1) ?? to;
      area +=
        dot(this.right, from) * dot(this.down, to) - dot(this.right, to) * dot(this.down, from);
    }
    return area > 0;
  }

  /** One path for all these lines. It is built bit by bit, which is faster than `svg.through`. */
  lines(style: string, lines: Spot[][], end = ""): string {
    let d = "";
    for (const line of lines) {
      if (line.length < 2) continue;
      let command = "M";
      for (const spot of line) {
        const [x, y] = this.place(spot);
        d += `${command}${x},${y}`;
        command = "L";
      }
      d += end;
    }
    return d && svg.path(style, d);
  }

  polygons(style: string, polygons: Spot[][]): string {
    return this.lines(style, polygons, "Z");
  }
}
