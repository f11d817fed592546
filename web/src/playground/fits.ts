// Python's fits of a reader's own rows, each made once.
import type { Fit, Scene } from "../lab/description.ts";
import { remembering } from "../lab/remembering.ts";
import type { Request } from "../python/messages.ts";
import type { Busy } from "./busy.ts";
import type { State } from "./link.ts";
import { type Offers, refusalOf } from "./models.ts";
import { type Rows, withNoModel } from "./rows.ts";

/** From snippets/playground/slices.py. */
export interface Slice {
  name: string;
  isCategory: boolean;
  stops: string[];
  shifts: number[];
  start: number;
}

/** A scene, with what else lessonkit/playground/fitting.py says of its fit. */
export interface Fitted extends Scene {
  slices?: Slice[];
  /** What the slices' shifts are added to. */
  bias?: number;
  /** Which columns separate the classes, if that is why there is no model. */
  whyNot?: string;
  /** Why Python wasn't asked. */
  refusal?: string;
}

/** Two states with the same key have the same fit. */
export const keyOf = ({ degree, penalty, model }: State) =>
  model ? `${model.name} ${model.setting}` : `${degree} ${penalty}`;

export function fitRequest(rows: Rows, { degree, penalty, model }: State): Request {
  const { X, y, axes, limits, further = [] } = rows;
  const settings = model
    ? { model: model.name, setting: Number(model.setting), limits }
    : { degree, penalty: Number(penalty), further };
  return { action: "fit", X, y, axes, ...settings };
}

export class Fits {
  isFitting = false;
  private readonly busy: Busy;
  private readonly offers: Offers;
  private readonly fitsOf = remembering((_: Rows) => new Map<string, Fitted>());

  constructor(busy: Busy, offers: Offers) {
    this.busy = busy;
    this.offers = offers;
  }

  /** The scene has no model if the rows are separated, or are too many for the model. */
  known(rows: Rows, state: State): Fitted | undefined {
    const refusal = refusalOf(this.offers, rows, state);
    if (refusal) return { ...withNoModel(rows), refusal };
    return this.fitsOf(rows).get(keyOf(state));
  }

  /** Returns what went wrong, if anything. */
  async make(rows: Rows, state: State): Promise<string | undefined> {
    this.isFitting = true;
    const { result, error } = await this.busy.ask("Fitting", fitRequest(rows, state));
    this.isFitting = false;
    if (error) return error;
    const note = this.offers[state.model?.name ?? ""]?.about ?? "";
    this.fitsOf(rows).set(keyOf(state), { ...withNoModel(rows), ...(result as Fit), note });
    return undefined;
  }
}
