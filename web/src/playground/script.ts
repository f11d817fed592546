// Fills in snippets/playground/download.py, or download_other.py. Every value goes in as JSON, so
// text stays text.
import { remembering } from "../lab/remembering.ts";
import type { State } from "./link.ts";
import type { Moved } from "./reading.ts";
import type { Column, Rows } from "./rows.ts";

export interface Templates {
  logistic: string;
  other: string;
}

const CONSTANT = /^([A-Z]+) = .*$/gm;
const VALUES_A_LINE = 10;

/** The values are one string, since Python would need gigabytes to compile millions in a list. */
function columnText({ name, levels, values }: Column): string {
  const binary = atob(values);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const numbers = new Float64Array(bytes.buffer);
  const lines = [];
  for (let i = 0; i < numbers.length; i += VALUES_A_LINE) {
    lines.push(`        ${numbers.subarray(i, i + VALUES_A_LINE).join(" ")}\n`);
  }
  const kinds = levels ? JSON.stringify(levels) : "None";
  return `    (${JSON.stringify(name)}, ${kinds}, """\n${lines.join("")}    """),\n`;
}

const listOf = (lines: string[]) => (lines.length ? `[\n${lines.join("")}]` : "[]");

const dataOf = remembering(({ X, y, axes, classes, further = [] }: Rows) => ({
  NAMES: JSON.stringify([...axes, ...classes]),
  ROWS: listOf(X.map((point, row) => `    ${JSON.stringify([...point, y[row]])},\n`)),
  FURTHER: listOf(further.map(columnText)),
}));

export function scriptFor(templates: Templates, rows: Rows, state: State, moved: Moved): string {
  const { degree, penalty, threshold, model } = state;
  const ticked = (rows.further ?? []).map(({ name }) => name);
  const values: Record<string, string> = {
    ...dataOf(rows),
    DEGREE: String(degree),
    PENALTY: penalty,
    THRESHOLD: String(threshold),
    SLICE: JSON.stringify(moved, ticked),
    ...(model && { MODEL: JSON.stringify(model.name), SETTING: model.setting }),
  };
  const template = model ? templates.other : templates.logistic;
  return template.replace(CONSTANT, (line, name) =>
    name in values ? `${name} = ${values[name]}` : line,
  );
}
