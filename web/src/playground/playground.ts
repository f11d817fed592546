// The playground: joins its parts, and shows the fit that goes with what the reader has chosen.
import type { Scene } from "../lab/description.ts";
import type { Lab } from "../lab/lab.ts";
import { course, type Download } from "../site/course.ts";
import { store } from "../work/storage.ts";
import { Address } from "./address.ts";
import { Busy } from "./busy.ts";
import { caption } from "./captions.ts";
import { Editing } from "./editing.ts";
import { Fits, type Fitted } from "./fits.ts";
import { Gallery } from "./gallery.ts";
import { PointHistory } from "./history.ts";
import { Notice } from "./notice.ts";
import { Report } from "./report.ts";
import { hasBothClasses, type Rows, withNoModel } from "./rows.ts";
import type { Templates } from "./script.ts";
import { type Moment, type Offered, Selection } from "./selection.ts";
import { offerLink, offerScript } from "./sharing.ts";
import { SliceControls } from "./slice.ts";
import { Table } from "./table.ts";

interface Settings extends Offered {
  /** The Python that only this page loads. */
  python: Record<string, Download>;
  /** The templates for Download Python. */
  scripts: Templates;
}

const ONE_CLASS = "A fit needs points of both classes. Add some.";
const SEPARATED =
  "A boundary of this degree separates the training rows, so with no penalty the weights would " +
  "grow without end. There is no best fit.";

export class Playground {
  private readonly lab: Lab;
  private readonly selection: Selection;
  private readonly notice: Notice;
  private readonly fits: Fits;
  private readonly slice: SliceControls;
  private readonly report: Report;
  private readonly editing: Editing;
  private readonly address: Address;
  private readonly gallery: Gallery;

  constructor(lab: Lab) {
    const { root } = lab;
    const settings: Settings = JSON.parse(root.dataset.playground ?? "");
    Object.assign(course.python, settings.python);
    const busy = new Busy(root);
    const history = new PointHistory<Moment>(store);
    this.lab = lab;
    this.selection = new Selection(lab, settings);
    this.notice = new Notice(root);
    this.fits = new Fits(busy, settings.models);
    this.slice = new SliceControls(root, () => lab.changed());
    this.report = new Report(root, busy, () => this.setPenalty("0"));
    this.editing = new Editing(lab, this.selection, history, this.notice);
    this.address = new Address(lab, this.selection, history, this.notice);
    this.gallery = new Gallery(root, this.selection, () => this.editing.startAfresh());
    const table = new Table(lab, this.selection, this.slice, busy, this.notice);
    offerLink(lab, this.selection);
    offerScript(root, this.selection, this.slice, settings.scripts);
    lab.editor = this.editing;
    lab.onChange = () => this.refresh();
    this.address.follow();
    table.resume();
  }

  private refresh(): void {
    this.selection.models.showFor(this.selection.rows);
    const { rows, state, builtInFit } = this.selection;
    const fit = builtInFit ?? this.fits.known(rows, state);
    const awaitsFit = !fit && hasBothClasses(rows);
    if (awaitsFit && !this.fits.isFitting) void this.makeFit();
    const scene = this.slice.through(awaitsFit ? this.standIn(rows) : (fit ?? withNoModel(rows)));
    this.lab.override = scene;
    this.lab.root.classList.toggle("stale", awaitsFit);
    this.explain(rows, fit);
    caption(this.lab.root, scene, state.penalty, rows.leftOut);
    const subject = { rows, state, isAwaited: awaitsFit, isBuiltIn: Boolean(builtInFit) };
    this.report.show(awaitsFit || fit?.model ? subject : undefined);
    this.editing.show();
    this.gallery.show();
    this.address.writeSoon();
  }

  /** While a dragged point is refitted, the last field stays, so the picture doesn't flash. */
  private standIn(rows: Rows): Scene {
    const last = this.lab.override;
    return last?.limits === rows.limits ? { ...last, X: rows.X, y: rows.y } : withNoModel(rows);
  }

  /** One fit at a time. When it ends, `refresh` asks for whatever is wanted by then. */
  private async makeFit(): Promise<void> {
    const { lab } = this;
    const { rows, state } = this.selection;
    const error = await this.fits.make(rows, state);
    if (!error || rows !== this.selection.rows) return lab.changed();
    lab.override = withNoModel(rows);
    this.report.show(undefined);
    lab.draw();
    this.notice.complain(error, { label: "Fit again", act: () => lab.changed() });
  }

  private explain(rows: Rows, fit: Fitted | undefined): void {
    if (fit?.refusal) this.notice.explain(fit.refusal);
    else if (fit && !fit.model) {
      const cause = (this.selection.showsTable && fit.whyNot) || SEPARATED;
      this.notice.explain(cause, { label: "Add a penalty", act: () => this.setPenalty("1") });
    } else this.notice.explain(hasBothClasses(rows) || this.selection.showsTable ? "" : ONE_CLASS);
  }

  private setPenalty(penalty: string): void {
    this.selection.setPenalty(penalty);
    this.lab.changed();
  }
}
