// A range is a pair of numbers: its low end, and then its high end.
import type { Pair } from "./description.ts";

export const span = ([low, high]: Pair) => high - low;
export const middle = ([low, high]: Pair) => (low + high) / 2;
export const holds = ([low, high]: Pair, value: number) => low <= value && value <= high;

/** The ends of equal steps across a range. */
export function spaced([low, high]: Pair, steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, i) => low + ((high - low) * i) / steps);
}
