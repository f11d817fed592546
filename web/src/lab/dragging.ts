// Moving things in the plane. Only the handles capture touch, so a swipe elsewhere scrolls.
// All of it sets sliders, which is how a keyboard does the same.
import { all } from "../site/page.ts";
import type { Controls } from "./controls.ts";
import { type HandleName, PANEL_WIDTH, type Pair } from "./description.ts";
import { crossesPicture, directionOf, logit } from "./model.ts";
import { arrowOf, weightsOf } from "./panels/arrow.ts";
import { frameOf, gap, nearestOnLine, rowNear } from "./panels/geometry.ts";
import type { View } from "./view.ts";

// In the panel's units: how near a row or the line must be to be picked,
const CLOSE_REACH = 8;
const WIDE_REACH = 16;
// and how far a press may wander before it is a drag.
const TREMOR = 3;
/** Moving a row changes the data, and rows are also pressed just to be looked at. */
const ROW_TREMOR = 6;
/** Turning the arrow doesn't shrink w below this, where its sliders' steps allow few directions. */
const SMALL_W = 0.5;

/** For a lab whose points can be edited. */
export interface PointEditor {
  /** Whether a tap on no row adds one. */
  readonly isAdding: boolean;
  /** There was a tap on no row. */
  tap(point: Pair): void;
  /** The inspected row is being dragged. */
  drag(point: Pair, isFirstMove: boolean): void;
}

/** What dragging needs of a lab. */
export interface Draggable {
  readonly view: View;
  readonly controls: Controls;
  readonly editor: PointEditor | undefined;
  anchor: Pair | undefined;
  inspect(row: number | undefined): void;
  changed(): void;
}

/** What is held moves as far as the hand does, so it doesn't jump to where it was pressed. */
interface Grip {
  handle: HandleName;
  /** Where the hand was, and what the lab showed, at the press. */
  pressed: Pair;
  view: View;
}

function placesOf(view: View): Record<HandleName, Pair | undefined> {
  const arrow = arrowOf(view);
  const frame = frameOf(view.scene);
  const probe = view.probe && frame.nearest(frame.place(view.probe));
  return { line: arrow?.foot, arrow: arrow?.tip, probe, point: probe };
}

/** The place on the line that is nearest to another, or that other if no line can be seen. */
function ontoLine(view: View, place: Pair): Pair {
  const frame = frameOf(view.scene);
  const point =
    crossesPicture(view.scene, view.threshold) && nearestOnLine(view, frame.point(place));
  return point ? frame.place(point) : place;
}

export class Dragging {
  private readonly picture: HTMLElement;
  private readonly lab: Draggable;
  private readonly handles = new Map<HandleName, HTMLElement>();
  /** What the last press took hold of. */
  private grip: Grip | undefined;
  private hasMoved = false;

  constructor(picture: HTMLElement, lab: Draggable) {
    this.picture = picture;
    this.lab = lab;
    for (const handle of all(picture, "[data-handle]")) {
      this.handles.set(handle.dataset.handle as HandleName, handle);
    }
    picture.addEventListener("pointerdown", (event) => this.press(event));
    picture.addEventListener("pointermove", (event) => {
      const place = this.placeOf(event);
      if (this.grip && picture.hasPointerCapture(event.pointerId)) this.move(this.grip, place);
      else picture.classList.toggle("grabbable", this.gapToLine(place) < WIDE_REACH);
    });
    picture.addEventListener("click", (event) => this.tap(this.placeOf(event)));
  }

  placeHandles(): void {
    const places = placesOf(this.lab.view);
    const asShareOfWidth = (length: number) => `${(100 * length) / PANEL_WIDTH}cqw`;
    for (const [name, { style }] of this.handles) {
      const place = places[name];
      style.opacity = place ? "" : "0";
      style.pointerEvents = place ? "" : "none";
      style.translate = place?.map(asShareOfWidth).join(" ") ?? "";
    }
  }

  /** Where a pointer is, in the panel's units. */
  private placeOf({ clientX, clientY }: MouseEvent): Pair {
    const { left, top, width } = this.picture.getBoundingClientRect();
    return [((clientX - left) * PANEL_WIDTH) / width, ((clientY - top) * PANEL_WIDTH) / width];
  }

  private gapToLine(place: Pair): number {
    const { view } = this.lab;
    const isOnShow = this.handles.has("line") && crossesPicture(view.scene, view.threshold);
    return isOnShow ? gap(ontoLine(view, place), place) : Infinity;
  }

  private press(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const pressed = this.placeOf(event);
    const touched = (event.target as HTMLElement).dataset.handle as HandleName | undefined;
    const nearest = touched && this.nearestHandle(touched, pressed);
    const handle = event.pointerType === "mouse" ? this.grabWithMouse(nearest, pressed) : nearest;
    this.hasMoved = false;
    this.grip = handle && { handle, pressed, view: this.lab.view };
    if (!handle) return;
    this.picture.setPointerCapture(event.pointerId);
    event.preventDefault();
  }

  /** The arrow's handle may lie over the line and its dot, so the one on top may not be meant. */
  private nearestHandle(touched: HandleName, place: Pair): HandleName {
    const places = placesOf(this.lab.view);
    // At the frame's edge the dot leaves the line, which may then run right under the tip.
    const isDotOnLine = places.line && this.gapToLine(places.line) < 1;
    const gapTo = (handle: HandleName) => {
      if (handle === "line" && isDotOnLine) return this.gapToLine(place);
      const at = places[handle];
      return at ? gap(at, place) : Infinity;
    };
    const nearer = (one: HandleName, other: HandleName) =>
      gapTo(other) < gapTo(one) ? other : one;
    return [...this.handles.keys()].reduce(nearer, touched);
  }

  /** A mouse doesn't scroll by dragging, so it needs no handle. */
  private grabWithMouse(handle: HandleName | undefined, place: Pair): HandleName | undefined {
    const { lab } = this;
    const row = lab.editor && rowNear(lab.view.scene, place, this.reach);
    if (row !== undefined) {
      lab.inspect(row);
      return "point";
    }
    if (handle) return handle;
    if (this.gapToLine(place) < WIDE_REACH) return "line";
    if (!this.handles.has("probe")) return undefined;
    this.putProbeAt(place);
    return "probe";
  }

  /** While taps add points, there must be room to add one beside another. */
  private get reach(): number {
    return this.lab.editor?.isAdding ? CLOSE_REACH : WIDE_REACH;
  }

  private move({ handle, pressed, view }: Grip, place: Pair): void {
    const isFirstMove = !this.hasMoved;
    if (isFirstMove && gap(pressed, place) < (handle === "point" ? ROW_TREMOR : TREMOR)) return;
    this.hasMoved = true;
    const carried = ([x, y]: Pair): Pair => [x + place[0] - pressed[0], y + place[1] - pressed[1]];
    const frame = frameOf(view.scene);
    const arrow = arrowOf(view);
    const start = placesOf(view)[handle] ?? pressed;
    if (handle === "point") this.lab.editor?.drag(frame.point(carried(start)), isFirstMove);
    else if (handle === "probe") this.putProbeAt(carried(start));
    else if (handle === "line") this.putLineThrough(carried(ontoLine(view, start)));
    else if (arrow) {
      const least = Math.min(SMALL_W, Math.hypot(...directionOf(view.scene)));
      this.setWeights(weightsOf(arrow.foot, carried(arrow.reach), least));
      this.putLineThrough(ontoLine(view, arrow.foot));
    }
  }

  private putProbeAt(place: Pair): void {
    const frame = frameOf(this.lab.view.scene);
    const [x1, x2] = frame.point(frame.nearest(place));
    this.lab.controls.set({ x1, x2 });
    this.lab.changed();
  }

  /** Weights beyond their sliders' ends shrink together, so the arrow still follows the hand. */
  private setWeights(wanted: Pair): void {
    const { controls } = this.lab;
    const { scale = 1 } = controls.inForce;
    const [w1, w2] = wanted.map((weight) => weight / scale) as Pair;
    const share = controls.shareThatFits({ w: w1, w1, w2 });
    controls.set({ w: share * w1, w1: share * w1, w2: share * w2 });
  }

  /** Sets the bias. The weights are read from their sliders, which may just have moved. */
  private putLineThrough(place: Pair): void {
    const { view, controls } = this.lab;
    const [x1, x2] = frameOf(view.scene).point(place);
    const { scale = 1, ...sliders } = controls.inForce;
    const [given1, given2] = directionOf(view.scenes.at(view.path));
    const { w = given1, w1 = w, w2 = given2 } = sliders;
    if (w1 || w2) controls.set({ b: logit(view.threshold) / scale - w1 * x1 - w2 * x2 });
    this.lab.anchor = [x1, x2];
    this.lab.changed();
  }

  private tap(place: Pair): void {
    const { view, editor } = this.lab;
    if (this.hasMoved) return;
    if (this.handles.has("probe")) {
      if (!this.grip) this.putProbeAt(place);
    } else if (editor || view.description.show.includes("inspect")) {
      const row = rowNear(view.scene, place, this.reach);
      this.lab.inspect(row);
      if (row === undefined) editor?.tap(frameOf(view.scene).point(place));
    }
  }
}
