// A playground state as the fragment of an address. docs/architecture.md describes the format:
// later releases must still read it.

export const MOST_POINTS = 2000;
export type Point = [number, number, number];

export interface State {
  /** A built-in data set. With `points`, it gives only the axes. */
  data: string;
  degree: number;
  penalty: string;
  threshold: number;
  points?: Point[] | undefined;
}

/** The version comes last, so that a link which was cut short is known to be. */
export function writeLink({ data, degree, penalty, threshold, points }: State): string {
  const placed = points ? `&points=${points.flat().join("_").replaceAll("+", "")}` : "";
  return `data=${data}&degree=${degree}&penalty=${penalty}&threshold=${threshold}${placed}&v=1`;
}

export function readLink(fragment: string, known: { data: string[]; penalty: string[] }): State {
  const given = Object.fromEntries(new URLSearchParams(fragment));
  const { data = "", degree = "", penalty = "", threshold = "", points, v } = given;
  if (Number(v) > 1) throw new Error("This link was made by a later version of the playground.");
  const flat = points ? points.split("_").map((text) => (text ? Number(text) : Number.NaN)) : [];
  const sound =
    v === "1" &&
    known.data.includes(data) &&
    known.penalty.includes(penalty) &&
    /^[1-6]$/.test(degree) &&
    /^(0(\.\d\d?)?|1)$/.test(threshold) &&
    flat.length % 3 === 0 &&
    flat.length <= 3 * MOST_POINTS &&
    flat.every((value, i) => (i % 3 === 2 ? value === 0 || value === 1 : Math.abs(value) < 1e9));
  if (!sound) throw new Error("This link is damaged or was cut short, so it was not opened.");
  const rows = Array.from({ length: flat.length / 3 }, (_, i) => flat.slice(3 * i, 3 * i + 3));
  const placed = points === undefined ? undefined : (rows as Point[]);
  return { data, degree: +degree, penalty, threshold: +threshold, points: placed };
}
