// What Python sets a lab up with (snippets/lessons/lab.py), and picking one scene out of it.

export type Pair = [number, number];

export interface Scene {
  axes: [string, string];
  limits: [Pair, Pair];
  classes: string[];
  X: number[][];
  y: number[];
  /** "1" for each row that was held out of the fit. */
  held?: string;
  /** For several classes, `w` has one column and `b` one entry per class. */
  w: number[] | number[][];
  b: number | number[];
  degree?: number;
  /** The powers of x₁ and x₂ that each weight multiplies, if not all up to `degree`. */
  terms?: Pair[];
  /** The model takes (x − centre) / spread. */
  centre?: Pair;
  spread?: Pair;
  /** In place of weights: scores on a square grid from corner to corner of the limits. */
  grid?: number[][];
  /** The costs of a false positive and of a false negative. */
  costs?: Pair;
  note?: string;
  /** There are points, but no model to draw or judge. */
  unfitted?: boolean;
  /** Variations on this scene, one for each setting of the next control in `by`. */
  cases?: Partial<Scene>[];
}

export interface Spec extends Scene {
  by: string[];
  show: string[];
  /** The range that each readout must be in. */
  goal?: Record<string, Pair>;
}

export type Values = Record<string, number>;

const merged = new WeakMap<Partial<Scene>, Scene>();

/** The same path always gives the same object, so results can be remembered by scene. */
export function sceneAt(spec: Scene, path: number[]): Scene {
  let scene = spec;
  for (const index of path) {
    const part = scene.cases?.[index];
    if (!part) break;
    const { cases: _, ...outer } = scene;
    scene = merged.get(part) ?? { ...outer, ...part };
    merged.set(part, scene);
  }
  return scene;
}

/** Remembers what a function gave for each object. */
export function remembering<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}
