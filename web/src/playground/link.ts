// A playground state as the fragment of an address. docs/architecture.md describes the format:
// later releases must still read it. The build uses this too, so it imports nothing.

export const MOST_POINTS = 2000;
const LARGEST_VALUE = 1e9;
const LATER = "This link was made by a later version of the playground.";
const DAMAGED = "This link is damaged or was cut short, so it was not opened.";

export interface Point {
  x1: number;
  x2: number;
  label: number;
}

/** A model other than logistic regression, and its one setting. */
export interface OtherModel {
  name: string;
  setting: string;
}

/** The data sets, penalties and other models that a link may name. */
interface Known {
  data: string[];
  penalty: string[];
  models: Record<string, { settings: string[] }>;
}

export interface State {
  /** A built-in data set. With `points`, it gives only the axes. */
  data: string;
  degree: number;
  penalty: string;
  threshold: number;
  points?: Point[] | undefined;
  model?: OtherModel | undefined;
}

export function writePoints(points: Point[]): string {
  const numbers = points.flatMap(({ x1, x2, label }) => [x1, x2, label]);
  return numbers.join("_").replaceAll("+", ""); // in an address, the + of 1e+21 would be a space
}

/**
 * The version comes last, so that a link which was cut short is known to be. It is 2 only if the
 * link holds a model, which a reader of version 1 would pass over in silence.
 */
export function writeLink(state: State, isFullScreen = false): string {
  const { data, degree, penalty, threshold, points, model } = state;
  const view = isFullScreen ? "&view=full" : "";
  const placed = points ? `&points=${writePoints(points)}` : "";
  const settings = `data=${data}&degree=${degree}&penalty=${penalty}&threshold=${threshold}`;
  const other = model ? `&model=${model.name}&setting=${model.setting}` : "";
  return `${settings}${other}${placed}${view}&v=${model ? 2 : 1}`;
}

export const wantsFullScreen = (link: string) => new URLSearchParams(link).get("view") === "full";

/** Whatever is missing, or is not a number, is NaN. */
function readPoints(text: string): Point[] {
  const parts = text ? text.split("_") : [];
  const numberAt = (i: number) => (parts[i] ? Number(parts[i]) : Number.NaN);
  const points = [];
  for (let i = 0; i < parts.length; i += 3) {
    points.push({ x1: numberAt(i), x2: numberAt(i + 1), label: numberAt(i + 2) });
  }
  return points;
}

function isSound({ x1, x2, label }: Point): boolean {
  const isInRange = Math.abs(x1) < LARGEST_VALUE && Math.abs(x2) < LARGEST_VALUE;
  return isInRange && (label === 0 || label === 1);
}

function isOffered({ name, setting }: OtherModel, { models }: Known): boolean {
  return Object.hasOwn(models, name) && Boolean(models[name]?.settings.includes(setting));
}

/** Throws, with a message for the reader, unless all of the link can be opened. */
export function readLink(fragment: string, known: Known): State {
  const given = Object.fromEntries(new URLSearchParams(fragment));
  const { data = "", degree = "", penalty = "", threshold = "", v } = given;
  if (Number(v) > 2) throw new Error(LATER);
  const model = v === "2" ? { name: given.model ?? "", setting: given.setting ?? "" } : undefined;
  const points = given.points === undefined ? undefined : readPoints(given.points);
  const isWhole =
    (model ? isOffered(model, known) : v === "1") &&
    known.data.includes(data) &&
    known.penalty.includes(penalty) &&
    /^[1-6]$/.test(degree) &&
    /^(0(\.\d\d?)?|1)$/.test(threshold) &&
    (!points || (points.length <= MOST_POINTS && points.every(isSound)));
  if (!isWhole) throw new Error(DAMAGED);
  const state = { data, degree: Number(degree), penalty, threshold: Number(threshold), points };
  return model ? { ...state, model } : state;
}
