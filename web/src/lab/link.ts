// A lab's settings as the fragment of an address. docs/architecture.md describes the format:
// later releases must still read it. The build uses this too, so it imports nothing.

const LATER = "This link was made by a later version of the course, so it was not opened.";
const DAMAGED = "This link is damaged or was cut short, so it was not opened.";
const NO_LAB = "This link is to a lab that is not on this page, so it was not opened.";
const NO_SETTING = "This link has a setting that its lab does not have, so it was not opened.";
const FIELDS = ["lab", "set", "view", "v"];
const SETTING = /^([^:]+):(-?\d+(?:\.\d+)?(?:e-?\d+)?)$/;
/** In steps: how far rounding may leave a value from one of its control's stops. */
const SLACK = 1e-6;

export type Stops = [low: number, high: number, step: number];
/** For each lab on a page, by its ID, the stops of each of its controls. */
export type Offered = Record<string, Record<string, Stops>>;

export interface LabLink {
  lab: string;
  /** A control that is left out is at its start. */
  values: Record<string, number>;
  isFullScreen: boolean;
}

/** The version comes last, so that a link which was cut short is known to be. */
export function writeLabLink({ lab, values, isFullScreen }: LabLink): string {
  const settings = Object.entries(values).map(
    // In an address, the + of 1e+21 would be a space.
    ([name, value]) => `${encodeURIComponent(name)}:${String(value).replace("+", "")}`,
  );
  const set = settings.length ? `&set=${settings.join(",")}` : "";
  return `lab=${encodeURIComponent(lab)}${set}${isFullScreen ? "&view=full" : ""}&v=1`;
}

function readSetting(text: string): [name: string, value: number] {
  const [, name, value] = SETTING.exec(text) ?? [];
  if (!name) throw new Error(DAMAGED);
  return [name, Number(value)];
}

function isStop(value: number, [low, high, step]: Stops): boolean {
  const position = (value - low) / step;
  return low <= value && value <= high && Math.abs(position - Math.round(position)) < SLACK;
}

const own = <T>(record: Record<string, T>, key: string) =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** Throws, with a message for the reader, unless all of the link can be opened. */
export function readLabLink(fragment: string, offered: Offered): LabLink {
  const given = Object.fromEntries(new URLSearchParams(fragment));
  const { lab, set, view, v } = given;
  if (Number(v) > 1) throw new Error(LATER);
  const isKnown = Object.keys(given).every((field) => FIELDS.includes(field));
  if (!lab || v !== "1" || !isKnown || (view ?? "full") !== "full") throw new Error(DAMAGED);
  const settings = set?.split(",").map(readSetting) ?? [];
  const controls = own(offered, lab);
  if (!controls) throw new Error(NO_LAB);
  for (const [name, value] of settings) {
    const stops = own(controls, name);
    if (!stops || !isStop(value, stops)) throw new Error(NO_SETTING);
  }
  return { lab, values: Object.fromEntries(settings), isFullScreen: view === "full" };
}
