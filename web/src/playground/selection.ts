// What the reader has chosen: the rows in the Data menu, and the degree, penalty and threshold.
import type { Scene } from "../lab/description.ts";
import type { Lab } from "../lab/lab.ts";
import { one } from "../site/page.ts";
import { type Point, readLink, type State, writeLink } from "./link.ts";
import { ModelMenu, type Offers } from "./models.ts";
import { type Rows, rowsLike } from "./rows.ts";

const FIRST_DATA = "moons";

/** The names of the built-in data sets, and the penalties, in the order of the lab's cases. */
export interface Offered {
  data: string[];
  penalty: string[];
  models: Offers;
}

/** The reader's own points. `data` gave them their axes. */
interface Placed {
  data: string;
  points: Point[];
  rows: Rows;
}

/** Which rows there were, and which were on show. The model's settings are no part of it. */
export interface Moment {
  chosen: string;
  data: string;
  placed: Placed | undefined;
}

export class Selection {
  /** These are kept even while other rows are on show. */
  placed: Placed | undefined;
  readonly models: ModelMenu;
  private table: Rows | undefined;
  /** The built-in data that was on show last. */
  private data = FIRST_DATA;
  private readonly lab: Lab;
  private readonly offered: Offered;
  private readonly menu: HTMLSelectElement;

  constructor(lab: Lab, offered: Offered) {
    this.lab = lab;
    this.offered = offered;
    this.menu = one(lab.root, "[name=data]");
    this.models = new ModelMenu(lab.root, offered.models, () => lab.changed());
    this.choose(this.data);
    this.menu.addEventListener("change", () => this.pick(this.chosen));
  }

  /** The value in the Data menu. */
  get chosen(): string {
    return this.menu.value;
  }

  pick(value: string): void {
    this.choose(value);
    if (this.showsBuiltIn) this.data = value;
    this.lab.inspect(undefined);
  }

  /** The rows that a value in the Data menu stands for, if there are any yet. */
  rowsOf(value: string): Rows | undefined {
    if (value === "points") return this.placed?.rows;
    return value === "table" ? this.table : this.builtIn(value);
  }

  private get showsBuiltIn(): boolean {
    return this.offered.data.includes(this.menu.value);
  }

  get showsPlaced(): boolean {
    return this.menu.value === "points";
  }

  get showsTable(): boolean {
    return this.menu.value === "table";
  }

  get rows(): Rows {
    return this.rowsOf(this.chosen) ?? this.builtIn(this.data);
  }

  /** What a link holds, which is never a table. */
  get state(): State {
    const { degree = 1, penalty = 0, threshold = 0.5 } = this.lab.controls.values;
    const placed = this.showsPlaced ? this.placed : undefined;
    return {
      data: placed?.data ?? this.data,
      points: placed?.points,
      degree,
      penalty: this.offered.penalty[penalty] ?? "",
      threshold,
      model: this.models.chosen,
    };
  }

  /** Text that changes whenever the link or the choice of rows does. */
  get summary(): string {
    return `${this.chosen} ${writeLink(this.state)}`;
  }

  /** The fit that came with the page, if the rows are built in. */
  get builtInFit(): Scene | undefined {
    if (!this.showsBuiltIn || this.models.chosen) return undefined;
    const { controls } = this.lab;
    return this.builtIn(this.data, [controls.position("degree"), controls.position("penalty")]);
  }

  private builtIn(data: string, path: number[] = []): Scene {
    return this.lab.scenes.at([this.offered.data.indexOf(data), ...path]);
  }

  setPenalty(penalty: string): void {
    this.lab.controls.set({ penalty: this.offered.penalty.indexOf(penalty) });
  }

  showPoints(data: string, points: Point[]): void {
    this.placed = { data, points, rows: rowsLike(this.builtIn(data), points) };
    this.choose("points");
  }

  /** Puts the table in the Data menu, without choosing it. */
  offerTable(rows: Rows): void {
    this.table = rows;
    this.choose(this.chosen);
  }

  get moment(): Moment {
    return { chosen: this.chosen, data: this.data, placed: this.placed };
  }

  goBackTo({ chosen, data, placed }: Moment): void {
    this.data = data;
    this.placed = placed;
    this.choose(chosen);
  }

  /** A table's own menus are on show only while it is. */
  private choose(value: string): void {
    for (const option of this.menu.options) {
      option.hidden = !this.rowsOf(option.value);
      option.disabled = option.hidden;
    }
    this.menu.value = value;
    one(this.lab.root, ".columns").hidden = !this.showsTable;
  }

  /** Takes on the state in a link, or only its rows. Returns what is wrong with it, if anything. */
  open(link: string, { onlyRows = false } = {}): string | undefined {
    try {
      const state = readLink(link, this.offered);
      if (!onlyRows) this.setControls(state);
      this.data = state.data;
      this.choose(state.data);
      if (state.points) this.showPoints(state.data, state.points);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  private setControls({ degree, penalty, threshold, model }: State): void {
    this.lab.controls.set({ degree, threshold });
    this.setPenalty(penalty);
    this.models.choose(model);
  }
}
