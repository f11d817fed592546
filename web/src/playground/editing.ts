// Adding, moving and removing points by hand: by pointer in the picture, or by the buttons at it.
import type { Pair } from "../lab/description.ts";
import type { PointEditor } from "../lab/dragging.ts";
import type { Lab } from "../lab/lab.ts";
import { frameOf } from "../lab/panels/geometry.ts";
import { all, button, one, write } from "../site/page.ts";
import { warnIfUnsaved } from "../work/work.ts";
import type { PointHistory } from "./history.ts";
import { MOST_POINTS, type Point, writeLink } from "./link.ts";
import type { Notice } from "./notice.ts";
import { pointsOf, tidied } from "./rows.ts";
import type { Moment, Selection } from "./selection.ts";

export class Editing implements PointEditor {
  private readonly lab: Lab;
  private readonly selection: Selection;
  private readonly history: PointHistory<Moment>;
  private readonly notice: Notice;
  private readonly tools: HTMLFieldSetElement;
  /** The boxes for the inspected point's two values. */
  private readonly boxes: HTMLInputElement[];
  /** They are filled only when this changes, so a fit that arrives wipes out no typing. */
  private inBoxes: number[] | undefined;

  constructor(lab: Lab, selection: Selection, history: PointHistory<Moment>, notice: Notice) {
    this.lab = lab;
    this.selection = selection;
    this.history = history;
    this.notice = notice;
    this.tools = one(lab.root, ".editing");
    this.boxes = all(lab.root, ".selected [type=number]");
    const on = (action: string, act: () => void) =>
      button(lab.root, action).addEventListener("click", act);
    on("add", () => this.add(frameOf(lab.view.scene).centre, this.classToAdd ?? 0));
    on("next", () => this.inspectNext());
    on("remove", () => this.removeInspected());
    on("clear", () => this.points.length && this.edit([]));
    on("undo", () => this.undo());
    this.tools.addEventListener("change", () => this.show());
    for (const box of this.boxes) box.addEventListener("change", () => this.moveAsTyped());
  }

  /** Brings the tools up to date with the lab. */
  show(): void {
    const point = this.selection.rows.X[this.lab.inspected ?? -1];
    this.tools.disabled = this.selection.showsTable;
    one(this.lab.root, ".selected").hidden = !point || this.tools.disabled;
    write(one(this.lab.root, ".advice-line"), this.advice);
    if (point !== this.inBoxes) this.fillBoxes(point);
  }

  private fillBoxes(point: number[] | undefined): void {
    this.inBoxes = point;
    for (const [i, box] of this.boxes.entries()) box.value = String(point?.[i] ?? "");
  }

  /** An empty picture, in which a tap adds a point. */
  startAfresh(): void {
    one<HTMLInputElement>(this.tools, "[name=adds][value='0']").checked = true;
    this.edit([]);
  }

  get isAdding(): boolean {
    return this.classToAdd !== undefined && !this.tools.disabled;
  }

  tap(at: Pair): void {
    if (this.isAdding) this.add(at, this.classToAdd ?? 0);
  }

  /** Only the first move is remembered, so that Undo takes back the whole drag. */
  drag(to: Pair, isFirstMove: boolean): void {
    const row = this.lab.inspected;
    if (row === undefined || this.tools.disabled) return;
    const { points } = this;
    const moved = points.with(row, this.pointAt(to, points[row]?.label ?? 0));
    if (isFirstMove) this.edit(moved, row);
    else this.replace(moved, row);
  }

  private get advice(): string {
    if (this.tools.disabled) return "Tap a point to see what the model says of it.";
    if (this.isAdding) return "Tap the picture to add a point there.";
    return "Pick a point and drag it, or choose +● or +▲ and tap to add your own.";
  }

  private get points(): Point[] {
    return pointsOf(this.selection.rows);
  }

  private get classToAdd(): number | undefined {
    const { value } = one<HTMLInputElement>(this.tools, "[name=adds]:checked");
    return value ? Number(value) : undefined;
  }

  private pointAt([x1, x2]: Pair, label: number): Point {
    const [across, up] = this.selection.rows.limits;
    return { x1: tidied(x1, across), x2: tidied(x2, up), label };
  }

  private add(at: Pair, label: number): void {
    const { points } = this;
    if (points.length < MOST_POINTS) this.edit([...points, this.pointAt(at, label)], points.length);
    else this.notice.complain(`That is ${MOST_POINTS} points, the limit. Open a table for more.`);
  }

  private moveAsTyped(): void {
    const typed = this.boxes.map((box) => box.valueAsNumber) as Pair;
    if (typed.every(Number.isFinite)) this.drag(typed, true);
    else this.fillBoxes(this.inBoxes);
  }

  private inspectNext(): void {
    const count = this.selection.rows.y.length;
    const next = (this.lab.inspected ?? -1) + 1;
    if (count) this.lab.inspect(next % count);
  }

  private removeInspected(): void {
    this.edit(this.points.filter((_, row) => row !== this.lab.inspected));
    button(this.tools, "next").focus();
  }

  /** A change that Undo can take back. */
  private edit(points: Point[], inspected?: number): void {
    const startsAnotherSet = !this.selection.showsPlaced || !points.length;
    this.history.push(this.selection.moment, startsAnotherSet);
    this.replace(points, inspected);
  }

  private replace(points: Point[], inspected?: number): void {
    this.selection.showPoints(this.selection.state.data, points);
    this.keep();
    this.lab.inspect(inspected);
  }

  /** Points that are out of sight are brought back as they are, before any of them is changed. */
  private undo(): void {
    const { placed, showsPlaced } = this.selection;
    if (placed && !showsPlaced) this.selection.pick("points");
    else this.stepBack();
  }

  private stepBack(): void {
    this.keep(); // points that came in a link have not been stored yet
    const moment = this.history.pop();
    if (moment) this.selection.goBackTo(moment);
    else this.openEarlierSet();
    this.keep();
    this.lab.inspect(undefined);
  }

  private openEarlierSet(): void {
    const link = this.history.earlierSet();
    const damage = link && this.selection.open(link, { onlyRows: true });
    if (damage) this.notice.complain(damage);
  }

  private keep(): void {
    const { state, placed } = this.selection;
    if (!placed) return;
    const link = writeLink({ ...state, data: placed.data, points: placed.points });
    warnIfUnsaved(one(this.lab.root, ".bench"), this.history.keep(link));
  }
}
