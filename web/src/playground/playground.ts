// The playground: which rows are on show, the fit that goes with them, and keeping both.
import { copy } from "../copy.ts";
import { type Lab, write } from "../lab/lab.ts";
import { rowsOf } from "../lab/model.ts";
import { MOST_DRAWN } from "../lab/plane.ts";
import { remembering, type Scene, sceneAt } from "../lab/scene.ts";
import { all, button, course, one } from "../page.ts";
import { ask } from "../python/interpreter.ts";
import type { Reply, Request } from "../python/messages.ts";
import { load, save } from "../storage.ts";
import { type Point, readLink, type State, writeLink } from "./link.ts";
import { offerEditing } from "./points.ts";
import { scriptFor } from "./script.ts";
import { offerTables, type Rows } from "./table.ts";

interface Settings {
  python: [string, number];
  data: string[];
  penalty: string[];
  script: string;
}

const KEY = "playground";
const START = "moons";
const SEPARATED =
  "A boundary of this degree separates the training rows, so with no penalty the weights would " +
  "grow without end. There is no best fit.";

/** Each set of rows keeps its fits, by degree and penalty. */
const fitsOf = remembering((_: Rows) => new Map<string, Scene>());
const bare = remembering((rows: Rows): Scene => ({ ...rows, w: [0, 0], b: 0, unfitted: true }));

export class Playground {
  readonly lab: Lab;
  private readonly settings: Settings;
  private readonly select: HTMLSelectElement;
  private readonly updateTools: () => void;
  private data = START;
  private placed: (Rows & { data: string; points: Point[] }) | undefined;
  private table: Rows | undefined;
  /** Links to the points as they were before each edit. */
  private readonly earlier: string[] = [];
  private work: AbortController | undefined;
  private fitting = false;
  private pending: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab) {
    this.lab = lab;
    const { root } = lab;
    this.settings = JSON.parse(root.dataset.playground ?? "");
    course.python["tables.json"] = this.settings.python;
    this.select = one(root, "[name=data]");
    this.select.value = START;
    this.select.onchange = () => {
      if (this.settings.data.includes(this.select.value)) this.data = this.select.value;
      one(root, ".columns").hidden = !this.showsTable;
      lab.inspect(undefined);
    };
    this.updateTools = offerEditing(this);
    offerTables(this);
    button(root, "stop").onclick = () => this.work?.abort();
    button(root, "share").onclick = () => {
      const said = this.showsTable ? "Copied the settings, without your table." : "Copied.";
      const address = `${location.href.split("#")[0]}#${writeLink(this.state)}`;
      void copy(Promise.resolve(address), one(root, ".shared"), said);
    };
    const download = one<HTMLAnchorElement>(root, "a[download]");
    for (const type of ["click", "focus", "pointerdown"]) {
      download.addEventListener(type, () => {
        URL.revokeObjectURL(download.href);
        const script = scriptFor(this.settings.script, bare(this.rows), this.state);
        download.href = URL.createObjectURL(new Blob([script], { type: "text/x-python" }));
      });
    }

    const { answer, undo } = load(KEY);
    if (undo) this.earlier.push(undo);
    const problem = answer && this.open(answer);
    lab.onChange = () => this.refresh();
    const follow = () => {
      const damage = location.hash.includes("=") ? this.open(location.hash.slice(1)) : problem;
      lab.inspect(undefined);
      if (damage) this.complain(damage);
    };
    addEventListener("hashchange", () => location.hash.includes("=") && follow());
    follow();
  }

  get showsTable(): boolean {
    return this.select.value === "table";
  }

  private builtIn(name: string, ...more: number[]): Scene {
    return sceneAt(this.lab.spec, [this.settings.data.indexOf(name), ...more]);
  }

  get rows(): Rows {
    const own = { points: this.placed, table: this.table }[this.select.value];
    return own ?? this.builtIn(this.data);
  }

  private get state(): State {
    const { degree = 1, penalty = 0, threshold = 0.5 } = this.lab.controls.values;
    const { data, points } = (this.select.value === "points" && this.placed) || { data: this.data };
    return { data, points, degree, threshold, penalty: this.settings.penalty[penalty] ?? "" };
  }

  private show(own: "points" | "table"): void {
    Object.assign(one(this.select, `[value=${own}]`), { hidden: false, disabled: false });
    this.select.value = own;
  }

  private place(data: string, points: Point[]): void {
    const { axes, classes, limits } = this.builtIn(data);
    const [X, y] = [points.map((point) => point.slice(0, 2)), points.map((point) => point[2])];
    this.placed = { data, points, X, y, axes, classes, limits };
    this.show("points");
  }

  /** Takes on the state in a link. Returns what is wrong with it, if anything. */
  private open(fragment: string): string | undefined {
    try {
      const { data, points, degree, penalty, threshold } = readLink(fragment, this.settings);
      this.lab.controls.set({ degree, threshold, penalty: this.settings.penalty.indexOf(penalty) });
      this.select.value = this.data = data;
      if (points && `${points}` !== `${this.placed?.points}`) this.remember();
      if (points) this.place(data, points);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  private remember(): void {
    const { data, points } = this.placed ?? {};
    if (data) this.earlier.push(writeLink({ ...this.state, data, points }));
  }

  /** `step` is false while a drag goes on, so that Undo takes back the whole of it. */
  usePoints(points: Point[], selected?: number, step = true): void {
    const { state } = this;
    if (step) this.remember();
    if (step && !state.points) this.earlier.push(writeLink(state));
    this.place(state.data, points);
    this.keepPoints();
    this.lab.inspect(selected);
  }

  undo(): void {
    const before = this.earlier.pop();
    if (!before) return;
    this.placed = undefined;
    Object.assign(one(this.select, "[value=points]"), { hidden: true, disabled: true });
    this.open(before);
    this.keepPoints();
    this.lab.inspect(undefined);
  }

  private keepPoints(): void {
    const undo = this.earlier.findLast((link) => link.includes("points="));
    save(KEY, { answer: this.placed && writeLink(this.state), undo });
  }

  useTable(rows: Rows): void {
    this.table = rows;
    this.show("table");
    this.lab.inspect(undefined);
  }

  complain(problem: string, remedy?: [string, () => void]): void {
    write(one(this.lab.root, "[role=alert]"), problem);
    const [textContent = "", onclick = null] = remedy ?? [];
    Object.assign(button(this.lab.root, "remedy"), { hidden: !remedy, textContent, onclick });
  }

  /** Asks Python for something, showing progress and offering Stop meanwhile. */
  async python(doing: string, request: Request): Promise<Reply> {
    const { root } = this.lab;
    const [status, bar] = [one(root, ".busy"), document.createElement("progress")];
    const progress = (share: number | null) => {
      if (share === null) bar.removeAttribute("value");
      else bar.value = share;
      const words = share === null ? doing : "Loading Python";
      if (bar.ariaLabel !== words) status.replaceChildren(`${words} `, bar);
      bar.ariaLabel = words;
    };
    this.work ??= new AbortController();
    const { signal } = this.work;
    const slow = setTimeout(() => {
      if (!bar.ariaLabel) progress(null);
      button(root, "stop").hidden = false;
    }, 150);
    root.ariaBusy = "true";
    const reply = await ask(request, { progress, signal, trusted: true });
    clearTimeout(slow);
    if (signal.aborted) this.work = undefined;
    root.ariaBusy = "false";
    status.replaceChildren();
    button(root, "stop").hidden = true;
    return reply;
  }

  /** One fit at a time. When it ends, `refresh` asks for whatever is wanted by then. */
  private async fit(rows: Rows, key: string, { degree, penalty }: State): Promise<void> {
    this.fitting = true;
    const request = { action: "fit", X: rows.X, y: rows.y, degree, penalty: +penalty } as const;
    const { result, error } = await this.python("Fitting", request);
    this.fitting = false;
    if (!error) fitsOf(rows).set(key, { ...rows, ...(result as Scene) });
    if (!error || rows !== this.rows) return this.lab.changed();
    this.lab.override = bare(rows);
    this.lab.draw();
    this.complain(error, ["Fit again", this.lab.changed]);
  }

  private refresh(): void {
    const { lab, rows, state } = this;
    const key = `${state.degree} ${state.penalty}`;
    const twoClasses = rows.y.includes(0) && rows.y.includes(1);
    const fit = this.settings.data.includes(this.select.value)
      ? this.builtIn(this.data, state.degree - 1, this.settings.penalty.indexOf(state.penalty))
      : fitsOf(rows).get(key);
    if (!fit && twoClasses && !this.fitting) void this.fit(rows, key, state);
    // While a dragged point is refitted, the last field stays, so the picture doesn't flash.
    const last = lab.override;
    const stale = twoClasses && last?.limits === rows.limits && { ...last, X: rows.X, y: rows.y };
    lab.override = fit ?? (stale || bare(rows));
    lab.root.classList.toggle("stale", !fit && twoClasses);

    const addPenalty = () => {
      lab.controls.set({ penalty: this.settings.penalty.indexOf("1") });
      lab.changed();
    };
    if (fit?.unfitted) this.complain(SEPARATED, ["Add a penalty", addPenalty]);
    else this.complain(twoClasses ? "" : "A fit needs points of both classes. Add some.");
    this.describe(lab.override, state);
    this.updateTools();
    clearTimeout(this.pending);
    this.pending = setTimeout(() => {
      if (last) history.replaceState(null, "", `#${writeLink(this.state)}`);
    }, 100);
  }

  private describe(scene: Scene, { penalty }: State): void {
    const { root } = this.lab;
    all(root, ".key bdi").forEach((name, k) => {
      write(name, scene.classes[k] ?? "");
    });
    const { leftOut } = this.rows;
    const ones = scene.y.reduce((sum, label) => sum + label, 0);
    const remarks = [
      leftOut ? `${leftOut} left out for a missing value.` : "",
      Math.max(ones, scene.y.length - ones) > MOST_DRAWN
        ? "All are used, and a sample is drawn."
        : "",
    ];
    write(one(root, ".left-out"), remarks.join(" ").trim());
    const scalings = scene.axes.map((name, i) => {
      const [centre = 0, spread = 1] = [scene.centre?.[i], scene.spread?.[i]];
      const shift = `${centre < 0 ? "+" : "−"} ${+Math.abs(centre).toPrecision(6)}`;
      return `u${"₁₂"[i]} = (${name} ${shift}) / ${+spread.toPrecision(4)}`;
    });
    const n = rowsOf(scene).training.length;
    const sum = `These weights minimise ${n} × log loss + ${penalty} × ‖w‖² / 2 on the training rows.`;
    write(one(root, ".scaling"), scene.unfitted ? "" : `where ${scalings.join(" and ")}.`);
    write(one(root, ".objective"), scene.unfitted ? "" : sum);
  }
}
