// A lab's native inputs, which hold its whole state.
import { all } from "../site/page.ts";
import type { Stops } from "./link.ts";
import { brief, clamp } from "./numbers.ts";
import { ignoreScrolling } from "./swiping.ts";

/** By a control's name: a slider's number, a choice's position, 0 or 1 for a switch. */
export type Values = Record<string, number>;

const PLAY_STEP_MS = 110;
/** Points that rise are one movement, and not a series of pictures to be read. */
const RISE_STEP_MS = 20;
/** With reduced motion, how long the start is shown before the end. */
const STILL_MS = 600;

const nameOf = (input: HTMLInputElement) => input.dataset.control ?? "";

/** The words for each stop of a slider, if it has any in place of numbers. */
function labelsOf({ dataset }: HTMLInputElement): string[] | undefined {
  return dataset.labels ? JSON.parse(dataset.labels) : undefined;
}

/** A button that moves a slider on once. It never goes part of the way, or round to the start. */
class Stepper {
  private readonly button: HTMLElement;
  private readonly slider: HTMLInputElement;

  constructor(button: HTMLElement, slider: HTMLInputElement, changed: () => void) {
    this.button = button;
    this.slider = slider;
    button.addEventListener("click", () => {
      if (this.isAtEnd) return;
      slider.valueAsNumber = this.next;
      changed();
    });
  }

  private get next(): number {
    return this.slider.valueAsNumber + Number(this.button.dataset.by);
  }

  /** Half a step allows for rounding. */
  private get isAtEnd(): boolean {
    return this.next > Number(this.slider.max) + Number(this.slider.step) / 2;
  }

  /** It isn't really disabled, since that would take the keyboard's focus away. */
  show(): void {
    this.button.setAttribute("aria-disabled", String(this.isAtEnd));
  }
}

/** A button that moves a slider on by itself, and reads "Pause" meanwhile. */
class Player {
  private readonly button: HTMLElement;
  private readonly label: string;
  readonly slider: HTMLInputElement;
  private readonly changed: () => void;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(button: HTMLElement, slider: HTMLInputElement, changed: () => void) {
    this.button = button;
    this.label = button.textContent;
    this.slider = slider;
    this.changed = changed;
    button.addEventListener("click", () => (this.timer ? this.pause() : this.play()));
  }

  /** From the end, it starts again. With reduced motion, it skips all that is in between. */
  private play(): void {
    const { slider } = this;
    const skips = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const advance = () => {
      if (slider.value === slider.max) slider.value = slider.min;
      else slider.value = skips ? slider.max : String(slider.valueAsNumber + 1);
      if (slider.value === slider.max) this.pause();
      this.changed();
    };
    this.button.textContent = "Pause";
    const pace = nameOf(slider) === "rise" ? RISE_STEP_MS : PLAY_STEP_MS;
    this.timer = setInterval(advance, skips ? STILL_MS : pace);
    advance();
  }

  rewind(): void {
    this.slider.value = this.slider.min;
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.button.textContent = this.label;
  }
}

export class Controls {
  readonly start: Values;
  private readonly inputs: HTMLInputElement[];
  private readonly players: Player[];
  private readonly steppers: Stepper[];

  constructor(root: HTMLElement, changed: () => void) {
    this.inputs = all(root, "input[data-control]");
    this.start = this.values;
    this.players = all(root, "[data-play]").map(
      (button) => new Player(button, this.input(button.dataset.play), changed),
    );
    const changedByHand = () => {
      for (const player of this.players) player.pause();
      changed();
    };
    root.addEventListener("input", ({ target }) => {
      const input = this.inputs.find((each) => each === target);
      // A choice picks another run, which has not been played yet.
      if (input?.type === "radio") for (const player of this.players) player.rewind();
      if (input) changedByHand();
    });
    this.steppers = all(root, "[data-step]").map(
      (button) => new Stepper(button, this.input(button.dataset.step), changedByHand),
    );
    for (const slider of this.sliders) ignoreScrolling(slider);
  }

  private get sliders(): HTMLInputElement[] {
    return this.inputs.filter(({ type }) => type === "range");
  }

  /** A control's input: the first of them, for a choice. */
  private input(name: string | undefined): HTMLInputElement {
    const found = this.inputs.find((input) => nameOf(input) === name);
    if (!found) throw new Error(`this lab has no control called ${name}`);
    return found;
  }

  private isSwitchedOff({ dataset }: HTMLInputElement): boolean {
    return dataset.needs !== undefined && !this.input(dataset.needs).checked;
  }

  get values(): Values {
    const values: Values = {};
    for (const input of this.inputs) {
      if (input.type === "checkbox") values[nameOf(input)] = Number(input.checked);
      else if (input.type === "range" || input.checked) values[nameOf(input)] = Number(input.value);
    }
    return values;
  }

  /** The values that each control can have. */
  get stops(): Record<string, Stops> {
    const stopsOf = ({ type, min, max, step, value }: HTMLInputElement): Stops => {
      if (type === "range") return [Number(min), Number(max), Number(step)];
      return [0, type === "radio" ? Number(value) : 1, 1]; // a choice's last input has the last word
    };
    return Object.fromEntries(this.inputs.map((input) => [nameOf(input), stopsOf(input)]));
  }

  /** The values, with 0 for any slider whose switch is off. */
  get inForce(): Values {
    const { values } = this;
    for (const input of this.inputs) {
      if (this.isSwitchedOff(input)) values[nameOf(input)] = 0;
    }
    return values;
  }

  /** A slider snaps to its nearest step, and stops playing. Names with no control are passed over. */
  set(values: Values): void {
    for (const player of this.players) if (nameOf(player.slider) in values) player.pause();
    for (const input of this.inputs) {
      const value = values[nameOf(input)];
      if (!Number.isFinite(value)) continue;
      if (input.type === "range") input.value = String(value);
      else if (input.type === "checkbox") input.checked = value !== 0;
      else if (Number(input.value) === value) input.checked = true;
    }
  }

  /** What to multiply all these values by, to bring them within their sliders' ends. */
  shareThatFits(values: Values): number {
    const shares = this.sliders.map((slider) => {
      const value = values[nameOf(slider)] ?? 0;
      return clamp(value, [Number(slider.min), Number(slider.max)]) / value;
    });
    return Math.min(1, ...shares.filter((share) => share > 0));
  }

  /** The words for each setting of a choice, or of a slider that counts in ones. */
  settings(name: string): string[] {
    const input = this.input(name);
    if (input.type === "radio") {
      const radios = this.inputs.filter((each) => nameOf(each) === name);
      return radios.map((radio) => radio.parentElement?.textContent ?? "");
    }
    const low = Number(input.min);
    const length = Number(input.max) - low + 1;
    return labelsOf(input) ?? Array.from({ length }, (_, i) => String(low + i));
  }

  /** Which of its settings a control is at, counting from 0. */
  position(name: string): number {
    return (this.values[name] ?? 0) - Number(this.input(name).min);
  }

  /** Writes each slider's value beside it, and disables what can't be used. */
  show(): void {
    for (const slider of this.sliders) {
      const words = labelsOf(slider)?.[slider.valueAsNumber] ?? brief(slider.valueAsNumber);
      if (slider.ariaValueText !== words) {
        slider.ariaValueText = words;
        slider.nextElementSibling?.replaceChildren(words);
      }
      slider.disabled = this.isSwitchedOff(slider);
    }
    for (const stepper of this.steppers) stepper.show();
  }
}
