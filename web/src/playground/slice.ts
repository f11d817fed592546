// With further columns, the picture is a slice. They only add to the score, so moving it changes
// the bias and nothing else. Each row keeps the score that Python gave it.
import { ignoreScrolling } from "../lab/swiping.ts";
import { create, one, write } from "../site/page.ts";
import type { Fitted, Slice } from "./fits.ts";
import type { Moved } from "./reading.ts";

const MOST_NAMED = 3;

/** `stops` has a position for each slice. */
function shifted(fit: Fitted, stops: number[]): Fitted {
  if (fit.model?.kind !== "weights" || !fit.slices?.length) return fit;
  let b = fit.bias ?? 0;
  for (const [i, { shifts }] of fit.slices.entries()) b += shifts[stops[i] ?? 0] ?? 0;
  const formulas = fit.model.formulas.map(({ w }) => ({ w, b }));
  return { ...fit, model: { ...fit.model, formulas } };
}

function aboutSlice(slices: Slice[], stops: number[]): string {
  if (!slices.length) return "";
  const places = slices.map((slice, i) => `${slice.name} = ${slice.stops[stops[i] ?? 0]}`);
  const more = places.length > MOST_NAMED ? ` and ${places.length - MOST_NAMED} more` : "";
  return `A slice at ${places.slice(0, MOST_NAMED).join(", ")}${more}`;
}

function stopOf({ name, stops, start }: Slice, moved: Moved): number {
  const stop = stops.indexOf(moved[name] ?? "");
  return stop < 0 ? start : stop;
}

type Knob = HTMLInputElement | HTMLSelectElement;

function knobFor({ isCategory, stops }: Slice): Knob {
  if (isCategory) {
    const menu = document.createElement("select");
    menu.append(...stops.map((words, stop) => new Option(words, String(stop))));
    return menu;
  }
  const slider = document.createElement("input");
  slider.type = "range";
  slider.max = String(stops.length - 1);
  ignoreScrolling(slider);
  return slider;
}

export class SliceControls {
  /** It outlasts a change of the other columns. */
  moved: Moved = {};
  onMove: () => void = () => {};
  private readonly box: HTMLElement;
  private readonly label: HTMLElement;
  private knobs: Knob[] = [];
  /** The columns and stops that the knobs were made for. */
  private madeFor = "[]";
  private last: { fit: Fitted; stops: string; cut: Fitted } | undefined;

  constructor(root: HTMLElement, changed: () => void) {
    this.box = one(root, ".slice");
    this.label = one(root, ".slice-label");
    this.box.addEventListener("input", changed);
  }

  /** The scene to draw: the same object as before, unless the fit or the slice has changed. */
  through(fit: Fitted): Fitted {
    const slices = fit.slices ?? [];
    this.offer(slices);
    const stops = slices.map((slice) => stopOf(slice, this.moved));
    for (const [i, knob] of this.knobs.entries()) {
      knob.value = String(stops[i]);
      if (knob instanceof HTMLSelectElement) continue;
      knob.ariaValueText = slices[i]?.stops[knob.valueAsNumber] ?? "";
      write(knob.nextElementSibling as Element, knob.ariaValueText);
    }
    write(this.label, aboutSlice(slices, stops));
    if (this.last?.fit !== fit || this.last.stops !== `${stops}`) {
      this.last = { fit, stops: `${stops}`, cut: shifted(fit, stops) };
    }
    return this.last.cut;
  }

  private offer(slices: Slice[]): void {
    const wanted = JSON.stringify(slices.map(({ name, stops }) => [name, stops]));
    if (wanted === this.madeFor) return;
    this.madeFor = wanted;
    this.box.hidden = !slices.length;
    const grid = one(this.box, ".stops");
    grid.replaceChildren();
    this.knobs = slices.map((slice) => {
      const { name, stops } = slice;
      const knob = knobFor(slice);
      knob.ariaLabel = `Slice at ${name}`;
      knob.addEventListener("input", () => {
        this.moved = { ...this.moved, [name]: stops[Number(knob.value)] ?? "" };
        this.onMove();
      });
      const words = [create("bdi", name), create("span", "")] as const;
      for (const part of words) part.ariaHidden = "true";
      grid.append(words[0], knob, ...(slice.isCategory ? [] : [words[1]]));
      return knob;
    });
  }
}
