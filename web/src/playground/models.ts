// The Model menu, and the one slider that each other model has in place of degree and penalty.
import { ignoreScrolling } from "../lab/swiping.ts";
import { all, counted, one, write } from "../site/page.ts";
import type { OtherModel, State } from "./link.ts";
import type { Rows } from "./rows.ts";

/** From lessonkit/playground/fit_markup.py. */
interface Offer {
  name: string;
  setting: string;
  purpose: string;
  settings: string[];
  start: string;
  mostRows: number;
  about: string;
}

export type Offers = Record<string, Offer>;

/** Why the page won't fit this model to these rows, if it won't. */
export function refusalOf(offers: Offers, { y }: Rows, { model }: State): string | undefined {
  const offer = model && offers[model.name];
  if (!offer || y.length <= offer.mostRows) return undefined;
  return (
    `${offer.name} is slow in a browser, so it takes up to ${counted(offer.mostRows, "row")}, ` +
    `and this has ${counted(y.length, "row")}. The script from Download Python has no limit.`
  );
}

export class ModelMenu {
  private readonly offers: Offers;
  private readonly menu: HTMLSelectElement;
  private readonly slider: HTMLInputElement;
  private readonly knob: HTMLElement;
  private readonly replaced: HTMLElement[];
  /** Each model keeps its setting while another is on show. */
  private readonly settings = new Map<string, string>();

  constructor(root: HTMLElement, offers: Offers, changed: () => void) {
    this.offers = offers;
    this.menu = one(root, "select[name=model]");
    this.slider = one(root, "#playground-setting");
    this.knob = one(root, ".knob:has(#playground-setting)");
    this.replaced = all(root, ".knob:has([data-control=degree], [data-control=penalty])");
    ignoreScrolling(this.slider);
    this.menu.addEventListener("change", changed);
    this.slider.addEventListener("input", () => {
      const name = this.menu.value;
      this.settings.set(name, offers[name]?.settings[this.slider.valueAsNumber] ?? "");
      changed();
    });
  }

  /** Nothing stands for logistic regression. */
  get chosen(): OtherModel | undefined {
    const name = this.menu.value;
    const offer = this.offers[name];
    return offer && { name, setting: this.settings.get(name) ?? offer.start };
  }

  choose(model: OtherModel | undefined): void {
    this.menu.value = model?.name ?? "";
    if (model) this.settings.set(model.name, model.setting);
  }

  /** Only logistic regression takes further columns, so rows that have any go back to it. */
  showFor({ further }: Rows): void {
    const hasMore = Boolean(further?.length);
    if (hasMore) this.choose(undefined);
    for (const option of this.menu.options) {
      const name = this.offers[option.value]?.name;
      if (!name) continue;
      option.disabled = hasMore;
      write(option, hasMore ? `${name} (two columns only)` : name);
    }
    this.showSetting();
  }

  private showSetting(): void {
    const { knob, slider } = this;
    const offer = this.offers[this.menu.value];
    for (const other of this.replaced) other.hidden = Boolean(offer);
    knob.hidden = !offer;
    write(one(knob, "label"), offer?.setting ?? "Setting");
    if (!offer) return;
    const setting = this.chosen?.setting ?? "";
    slider.max = String(offer.settings.length - 1);
    slider.value = String(offer.settings.indexOf(setting));
    slider.ariaValueText = setting;
    write(one(knob, "span"), setting);
    write(one(knob, "small"), offer.purpose);
  }
}
