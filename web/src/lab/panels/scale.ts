// The words along an axis: its ticks and its title, short enough never to run into each other.
import type { Pair } from "../description.ts";
import { ticks, tickText } from "../numbers.ts";

const LONGEST_TITLE = 40;
const LONGEST_TICK = 7;
/** In the panel's units, in a wide typeface. Any other character is as wide as a digit. */
const WIDTHS: Record<string, number> = { ".": 4.2, "-": 4.8, "−": 10.9 };
const DIGIT_WIDTH = 8.3;
const AXIS_LENGTH = 300;

export interface Scale {
  title: string;
  ticks: { at: number; words: string }[];
}

export function widthOf(tick: string): number {
  return [...tick].reduce((sum, character) => sum + (WIDTHS[character] ?? DIGIT_WIDTH), 0);
}

function shortened(title: string, longest: number): string {
  return title.length > longest ? `${title.slice(0, longest - 1)}…` : title;
}

/** A round number near a range that is far from 0, as timestamps are. Otherwise it is 0. */
function offsetOf([low, high]: Pair, gaps?: number): number {
  const isNear = Math.abs(low) < 10 ** LONGEST_TICK * (high - low);
  const isShort = (tick: number) => tickText(tick).length <= LONGEST_TICK;
  if (isNear && ticks([low, high], gaps).every(isShort)) return 0;
  const unit = 10 ** Math.ceil(Math.log10(high - low));
  return Number((Math.round((low + high) / 2 / unit) * unit).toPrecision(15));
}

/** The ticks count from any offset, and the title says so: "time − 1.7e9". */
export function scaleOf([low, high]: Pair, title: string, gaps?: number): Scale {
  const offset = offsetOf([low, high], gaps);
  const shift = offset ? ` ${offset > 0 ? "−" : "+"} ${tickText(Math.abs(offset))}` : "";
  const every = ticks([low - offset, high - offset], gaps).map((tick) => ({
    at: tick + offset,
    words: tickText(tick),
  }));
  // A tick at an axis's end may be moved inwards by half its width.
  const room = 1.5 * Math.max(...every.map(({ words }) => widthOf(words)));
  const step = (every[1]?.at ?? high) - (every[0]?.at ?? low);
  const areCrowded = every.length > 3 && (AXIS_LENGTH * step) / (high - low) < room;
  return {
    title: shortened(title, LONGEST_TITLE - shift.length) + shift,
    ticks: areCrowded ? every.filter((_, i) => i % 2 === 0) : every,
  };
}
