// What a change to one of the preview's controls does to the reader's picks.
import type { Kind, Part, Picks, Preview } from "./reading.ts";

/** The parts on show, and any that were picked since. */
function partsNow(picks: Picks, { values }: Preview): Record<string, Part> {
  return { ...Object.fromEntries(values.map(({ key, part }) => [key, part])), ...picks.parts };
}

function withParts(picks: Picks, { menus }: Preview, parts: Record<string, Part>): Picks {
  return menus.label.chosen === null ? picks : { ...picks, label: menus.label.chosen, parts };
}

/** What was class 1 becomes class 0. No other value is placed. */
function countAsOne(picks: Picks, preview: Preview, one: string): Picks {
  const parts = Object.entries(partsNow(picks, preview)).map(([key, part]) => {
    if (key === one) return [key, "1"];
    return [key, part === "1" ? "0" : part];
  });
  return withParts(picks, preview, Object.fromEntries(parts));
}

/** The other axis stays as it is, unless it has this column, and then they change places. */
function putOnAxis(picks: Picks, { menus }: Preview, axis: "across" | "up", column: number): Picks {
  const other = axis === "across" ? "up" : "across";
  const staying = menus[other].chosen === column ? menus[axis].chosen : menus[other].chosen;
  return { ...picks, [axis]: column, [other]: staying ?? undefined };
}

function turnToSheet(picks: Picks, { menus }: Preview, sheet: number): Picks {
  const from = picks.sheet ?? menus.sheet.chosen ?? 0;
  if (sheet === from) return picks;
  const { bySheet, ...left } = picks;
  return { ...bySheet?.[sheet], sheet, bySheet: { ...bySheet, [from]: left } };
}

function takeAsLabel(picks: Picks, label: number): Picks {
  if (label === picks.label) return picks;
  const byLabel = { ...picks.byLabel };
  if (picks.label !== undefined) byLabel[picks.label] = picks.parts ?? {};
  return { ...picks, label, parts: byLabel[label] ?? {}, byLabel };
}

/** A control's name is its job, and then the column or value that it is for, after a colon. */
function withPick(picks: Picks, preview: Preview, name: string, value: string): Picks {
  const [job = "", ...rest] = name.split(":");
  const subject = rest.join(":");
  switch (job) {
    case "sheet":
      return turnToSheet(picks, preview, Number(value));
    case "header":
      return { ...picks, header: Number(value) };
    case "mark":
      return { ...picks, mark: value };
    case "kind":
      return { ...picks, kinds: { ...picks.kinds, [subject]: value as Kind } };
    case "label":
      return takeAsLabel(picks, Number(value));
    case "one":
      return countAsOne(picks, preview, value);
    case "part":
      return withParts(picks, preview, { ...partsNow(picks, preview), [subject]: value as Part });
    case "across":
    case "up":
      return putOnAxis(picks, preview, job, Number(value));
    default:
      return picks;
  }
}

/**
 * Arrow keys choose every option on their way. So each of a run of changes to one menu starts from
 * how things were before the first, and the options that were passed leave no trace.
 */
export class Picker {
  private start: { name: string; picks: Picks; preview: Preview } | undefined;
  private latest: Picks | undefined;

  pick(picks: Picks, preview: Preview, name: string, value: string): Picks {
    if (this.start?.name !== name || picks !== this.latest) this.start = { name, picks, preview };
    this.latest = withPick(this.start.picks, this.start.preview, name, value);
    return this.latest;
  }
}
