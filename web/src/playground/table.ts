// The reader's own table: gets it to Python with their picks, and shows what comes back.
import type { Lab } from "../lab/lab.ts";
import type { Reply } from "../python/messages.ts";
import { one } from "../site/page.ts";
import type { Busy } from "./busy.ts";
import { inBase64, onFile } from "./files.ts";
import { Keeper } from "./keeping.ts";
import type { Notice } from "./notice.ts";
import { PreviewPanel } from "./preview.ts";
import type { OpenTable, Picks, Reading } from "./reading.ts";
import { type Rows, rangeAround } from "./rows.ts";
import type { Selection } from "./selection.ts";
import type { SliceControls } from "./slice.ts";

const MOST_MEGABYTES = 30;
const UNKEPT = "This browser can't keep this table, so a reload will close it.";
const NO_ROWS: Omit<Rows, "limits"> = { X: [], y: [], axes: ["", ""], classes: ["", ""] };

function withLimits(rows: Omit<Rows, "limits">): Rows {
  return { ...rows, limits: [rangeAround(rows.X, 0), rangeAround(rows.X, 1)] };
}

/** Whether the reader came by a link that says what to show, and not by reloading or by Back. */
function cameByLink(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate" && location.hash.includes("=");
}

export class Table {
  private readonly lab: Lab;
  private readonly selection: Selection;
  private readonly slice: SliceControls;
  private readonly busy: Busy;
  private readonly notice: Notice;
  private readonly panel: PreviewPanel;
  private readonly keeper = new Keeper();
  /** The table on show, and what Python made of it. A refusal changes neither. */
  private open: { table: OpenTable; reading: Reading } | undefined;
  /** The last table that was fitted before this one, in case a paste or a drop was a slip. */
  private former: OpenTable | undefined;
  /** The picks with the newest changes, while Python is at work on them. */
  private wanted: Picks | undefined;
  private tablesAsked = 0;

  constructor(lab: Lab, selection: Selection, slice: SliceControls, busy: Busy, notice: Notice) {
    this.lab = lab;
    this.selection = selection;
    this.slice = slice;
    this.busy = busy;
    this.notice = notice;
    this.panel = new PreviewPanel(one(lab.root, ".columns"), (change) => this.pick(change));
    slice.onMove = () => this.keeper.note({ slice: slice.moved });
    onFile(lab.root, (file) => this.openFile(file));
  }

  /** Offers the table that this tab had open. Python is not loaded until it is on show. */
  resume(): void {
    const { kept } = this.keeper;
    let wasOnShow = false;
    this.lab.root.addEventListener("moved", () => {
      const isOnShow = this.selection.showsTable;
      if (isOnShow === wasOnShow) return;
      wasOnShow = isOnShow;
      this.keeper.note({ isOnShow });
      if (isOnShow && !this.open) void this.reopen();
    });
    if (!kept) return;
    this.panel.show(kept.name, kept.picks);
    this.selection.offerTable(withLimits(NO_ROWS));
    if (kept.isOnShow && !cameByLink()) this.selection.pick("table");
    else {
      this.keeper.note({ isOnShow: false });
      this.lab.changed();
    }
  }

  private async reopen(): Promise<void> {
    const { kept } = this.keeper;
    if (!kept) return;
    const turn = ++this.tablesAsked;
    const content = await this.keeper.content();
    if (content === undefined) {
      return this.notice.complain(`The browser no longer has ${kept.name}. Open it again.`);
    }
    const table = { name: kept.name, content, picks: kept.picks, slice: kept.slice ?? {} };
    const { result, error } = await this.read(table);
    if (turn !== this.tablesAsked) return;
    if (error)
      return this.notice.complain(error, { label: "Read again", act: () => this.reopen() });
    this.slice.moved = table.slice;
    this.show(table, result as Reading);
  }

  private async openFile(file: File): Promise<boolean> {
    const { name, size } = file;
    const isTooLarge = size > MOST_MEGABYTES * 1e6;
    const content = isTooLarge ? undefined : await inBase64(file);
    if (content !== undefined) return this.replaceWith({ name, content, picks: {}, slice: {} });
    const tooLarge = `This is larger than ${MOST_MEGABYTES} MB, which is the limit.`;
    this.refuse(name, isTooLarge ? tooLarge : "The browser could not read it.");
    return false;
  }

  private refuse(name: string, cause: string): void {
    this.notice.complain(`${name} was not opened. ${cause}`);
  }

  /** Returns whether the table was opened. */
  private async replaceWith(table: OpenTable): Promise<boolean> {
    const turn = ++this.tablesAsked;
    const { result, error } = await this.read(table);
    if (turn !== this.tablesAsked) return false; // a newer table has taken over
    if (error) {
      this.refuse(table.name, error);
      return false;
    }
    const isNew = table !== this.former;
    if (this.open?.reading.rows) this.former = { ...this.open.table, slice: this.slice.moved };
    else if (!isNew) this.former = undefined;
    if (isNew) this.lab.controls.set({ degree: 1 });
    this.wanted = undefined;
    this.slice.moved = table.slice;
    const isKept = this.keeper.keep(table);
    this.show(table, result as Reading);
    this.selection.pick("table");
    this.panel.warn((await isKept) ? "" : UNKEPT);
    return true;
  }

  /** Picks that come while Python is at work are sent together, when it has finished. */
  private async pick(change: (picks: Picks) => Picks): Promise<void> {
    const { open } = this;
    if (!open) return;
    const isAtWork = this.wanted !== undefined;
    this.wanted = change(this.wanted ?? open.table.picks);
    if (isAtWork) return;
    let table: OpenTable;
    let reply: Reply;
    do {
      table = { ...open.table, picks: this.wanted };
      reply = await this.read(table);
      if (this.open !== open) return;
    } while (table.picks !== this.wanted);
    this.wanted = undefined;
    if (reply.error) {
      this.panel.show(open.table.name, open.table.picks, open.reading.preview);
      if (!reply.spent && !reply.neverRan) this.panel.disableLastChosen();
      return this.notice.complain(`That change was not made. ${reply.error}`);
    }
    this.keeper.note({ picks: table.picks });
    this.show(table, reply.result as Reading);
  }

  private read({ content, picks }: OpenTable): Promise<Reply> {
    return this.busy.ask("Reading the table", { action: "table", content, picks });
  }

  private show(table: OpenTable, reading: Reading): void {
    this.open = { table, reading };
    const { former } = this;
    this.panel.show(table.name, table.picks, reading.preview);
    this.panel.offerReturn(former?.name, () => former && this.replaceWith(former));
    this.selection.offerTable(withLimits(reading.rows ?? NO_ROWS));
    this.notice.dropComplaint();
    this.lab.inspect(undefined);
  }
}
