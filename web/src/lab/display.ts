// Puts a view on the page: its panels, readouts and sentences. Only what changed is touched.
import { all, one, write } from "../site/page.ts";
import type { PanelName, ReadoutName } from "./description.ts";
import { curve } from "./panels/curve.ts";
import { degrees } from "./panels/degrees.ts";
import { histogram } from "./panels/histogram.ts";
import { loss } from "./panels/loss.ts";
import { plane } from "./panels/plane.ts";
import { precisionAndRecall, rocCurve } from "./panels/sweeps.ts";
import { tiles } from "./panels/tiles.ts";
import { readout } from "./readouts.ts";
import type { RoomCode } from "./room/fetching.ts";
import { equation, note } from "./sentences.ts";
import type { Panel, View } from "./view.ts";

const FLAT_PANELS = {
  plane,
  curve,
  tiles,
  loss,
  degrees,
  roc: rocCurve,
  pr: precisionAndRecall,
  histogram,
};
const PAUSE_MS = 500;

export class Display {
  /** For a lab with a room: its code, once that has come. */
  room: RoomCode | undefined;
  private readonly root: HTMLElement;
  private readonly markupOf = new Map<Element, string>();
  private speaking: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  show(view: View): void {
    const panels: Record<PanelName, Panel> = {
      ...FLAT_PANELS,
      room: this.room?.draw ?? (() => []),
    };
    for (const panel of all<SVGElement>(this.root, "[data-panel]")) {
      this.showLayers(panel, panels[panel.dataset.panel as PanelName](view));
    }
    for (const output of all<HTMLOutputElement>(this.root, "output")) {
      const digits = Number(output.dataset.digits);
      const { value, text } = readout(output.name as ReadoutName, digits, view);
      write(output, text);
      output.closest<HTMLElement>(".bar")?.style.setProperty("--share", String(value));
    }
    for (const line of all(this.root, ".equation")) write(line, equation(view.scene));
    const explain = view.description.room ? this.room?.note : note;
    write(one(this.root, ".lab-note"), explain?.(view) ?? "");
  }

  private showLayers(panel: SVGElement, layers: string[]): void {
    for (const [i, markup] of layers.entries()) {
      const layer = panel.children[i] ?? document.createElementNS(panel.namespaceURI, "g");
      if (!layer.parentNode) panel.append(layer);
      if (this.markupOf.get(layer) !== markup) layer.innerHTML = markup;
      this.markupOf.set(layer, markup);
    }
  }

  /** A screen reader hears the state once the reader pauses, not at every step of a drag. */
  speakSoon(): void {
    clearTimeout(this.speaking);
    this.speaking = setTimeout(() => this.speak(), PAUSE_MS);
  }

  private speak(): void {
    const readouts = all(this.root, "output").map((out) => `${out.ariaLabel} ${out.textContent}.`);
    const sentences = all(this.root, ".title, .equation, .lab-note").map(
      (part) => part.textContent,
    );
    write(one(this.root, ".spoken"), [...readouts, ...sentences].join(" "));
  }
}
