// Keeps the playground's state and the page's address in step.
import { showFullScreen } from "../lab/fullscreen.ts";
import type { Lab } from "../lab/lab.ts";
import type { PointHistory } from "./history.ts";
import { wantsFullScreen, writeLink, writePoints } from "./link.ts";
import type { Notice } from "./notice.ts";
import type { Moment, Selection } from "./selection.ts";

/** Browsers limit how often an address may change. */
const SETTLING_MS = 100;

/** The fragment, unless it is empty or a heading's anchor. */
const linkInAddress = () => (location.hash.includes("=") ? location.hash.slice(1) : undefined);

export class Address {
  private readonly lab: Lab;
  private readonly selection: Selection;
  private readonly history: PointHistory<Moment>;
  private readonly notice: Notice;
  /** The choices that the address was last brought up to date with. */
  private written = "";
  private writing: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab, selection: Selection, history: PointHistory<Moment>, notice: Notice) {
    this.lab = lab;
    this.selection = selection;
    this.history = history;
    this.notice = notice;
  }

  /** Opens the reader's stored points, then the link in the address, and then any later link. */
  follow(): void {
    const stored = this.history.origin;
    const damageToStored = stored && this.selection.open(stored);
    const first = linkInAddress();
    this.show(first ? this.open(first) : damageToStored);
    addEventListener("hashchange", () => {
      const link = linkInAddress();
      if (link) this.show(this.open(link));
    });
  }

  /** Returns what is wrong with the link, if anything. */
  private open(link: string): string | undefined {
    const { moment } = this.selection;
    const before = moment.placed?.points;
    const damage = this.selection.open(link);
    const after = this.selection.state.points;
    const areSame = before && after && writePoints(before) === writePoints(after);
    if (after && !areSame) this.history.push(moment, true);
    if (!damage && wantsFullScreen(link)) showFullScreen(this.lab.root);
    return damage;
  }

  private show(damage: string | undefined): void {
    this.written = this.selection.summary;
    this.notice.dropComplaint();
    this.lab.inspect(undefined);
    if (damage) this.notice.complain(damage);
  }

  /** The address stays as it came, even if it is damaged, until the reader changes something. */
  writeSoon(): void {
    clearTimeout(this.writing);
    const known = linkInAddress();
    this.writing = setTimeout(() => {
      const awaitsOpening = (linkInAddress() ?? known) !== known;
      if (this.selection.summary === this.written || awaitsOpening) return;
      this.written = this.selection.summary;
      window.history.replaceState(null, "", `#${writeLink(this.selection.state)}`);
    }, SETTLING_MS);
  }
}
