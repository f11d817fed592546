// Generated from lessonkit/labs/ by `uv run python -m lessonkit.labs.typescript`. Don't edit it.

export type Pair = [number, number];

export type Model = Weights | Scores | Network;

export interface Formula {
  w: number[];
  b: number;
}

/** The model takes (x − centre) / spread. */
export interface Scaling {
  centre: Pair;
  spread: Pair;
}

/** A model that the browser evaluates. `terms` has each weight's powers, unless it is x₃'s. */
export interface Weights {
  kind: "weights";
  formulas: Formula[];
  terms: Pair[];
  scaling: Scaling | null;
  rows?: number[];
}

/** A score at each node of a square grid, from the bottom left, and for each row of X. */
export interface Surface {
  grid: number[][];
  rows: number[];
}

/** A model that Python has evaluated. Its grids run from corner to corner of `limits`. */
export interface Scores {
  kind: "scores";
  limits: [Pair, Pair];
  surfaces: Surface[];
  areNotLogOdds?: boolean;
}

/** A model that the browser evaluates: `output` scores the tanh of each unit's score. */
export interface Network {
  kind: "network";
  units: Formula[];
  output: Formula;
}

/** `held` has a character for each row: 1 if it was held out of the fit, and otherwise 0. */
export interface Fit {
  held: string;
  model: Weights | Scores | Network | null;
}

/** `costs` are those of a false positive and of a false negative. Only a tile has a title. */
export interface Scene {
  held: string;
  model: Weights | Scores | Network | null;
  X: number[][];
  y: number[];
  limits: [Pair, Pair];
  axes: [string, string];
  classes: string[];
  costs: Pair;
  note: string;
  title: string;
  tiles: Partial<Scene>[];
}

/** What one setting of a control changes, and the cases for the next control in `by`. */
export interface Case {
  changes: Partial<Scene>;
  cases: Case[];
}

/** A third axis, which stands on the plane of x₁ and x₂. */
export interface Room {
  height: HeightName;
  axis: string;
  limits: Pair;
}

/** `goal` has the range that each readout must be in. */
export interface Description {
  scene: Scene;
  cases: Case[];
  by: string[];
  show: ShowName[];
  goal: Record<string, Pair>;
  room: Room | null;
}

export const PANEL_WIDTH = 360;

export const PANEL_HEIGHTS = {
  "plane": 350,
  "curve": 350,
  "tiles": 350,
  "room": 350,
  "loss": 230,
  "degrees": 230,
  "roc": 230,
  "pr": 230,
  "histogram": 230
};

export type ReadoutName =
  | "tn"
  | "fp"
  | "fn"
  | "tp"
  | "rows"
  | "accuracy"
  | "training"
  | "precision"
  | "recall"
  | "specificity"
  | "f1"
  | "mean_probability"
  | "cost"
  | "auc"
  | "loss"
  | "likelihood"
  | "bias"
  | "size"
  | "boundary"
  | "score"
  | "distance"
  | "probability"
  | "next_probability"
  | "gain"
  | "odds"
  | "next_odds"
  | "ratio"
  | "p0"
  | "p1"
  | "p2";

export type ShowName =
  | "curve"
  | "equation"
  | "arrow"
  | "distance"
  | "mistakes"
  | "inspect"
  | "stems"
  | "fan"
  | "units"
  | "matrix"
  | "shares"
  | "roc"
  | "pr"
  | "loss"
  | "degrees"
  | "histogram";

export type PanelName =
  | "plane"
  | "curve"
  | "tiles"
  | "room"
  | "loss"
  | "degrees"
  | "roc"
  | "pr"
  | "histogram";

export type HeightName =
  | "x3"
  | "terms"
  | "probability";

export type SliderName =
  | "w"
  | "w1"
  | "w2"
  | "w3"
  | "b"
  | "scale"
  | "threshold"
  | "x1"
  | "x2"
  | "rise";

export type HandleName =
  | "line"
  | "arrow"
  | "probe"
  | "point";
