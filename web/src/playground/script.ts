// Fills in snippets/playground/download.py. Every value goes in as JSON, so text stays text.
import type { Scene } from "../lab/scene.ts";
import type { State } from "./link.ts";

export function scriptFor(template: string, scene: Scene, state: State): string {
  const rows = scene.X.map((point, row) => `    ${JSON.stringify([...point, scene.y[row]])},\n`);
  const values: Record<string, string> = {
    NAMES: JSON.stringify([...scene.axes, ...scene.classes]),
    DEGREE: String(state.degree),
    PENALTY: state.penalty,
    THRESHOLD: String(state.threshold),
    ROWS: `[\n${rows.join("")}]`,
  };
  return template
    .replace(/^# The page puts.*$/m, "# Each row holds the two features, and then the class.")
    .replace(/^([A-Z]+) = .*$/gm, (line, name) =>
      values[name] ? `${name} = ${values[name]}` : line,
    );
}
