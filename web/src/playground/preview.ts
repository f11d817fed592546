// Shows what Python read in a table, with the controls that change it.
import { all, button, counted, create, holding, one, write } from "../site/page.ts";
import { Picker } from "./picks.ts";
import type { ColumnRead, Menu, Need, Picks, Preview } from "./reading.ts";

/** It is given a function that makes the new picks from the old. */
type OnPick = (change: (picks: Picks) => Picks) => void;

const PARTS: Menu<string>["options"] = [
  ["1", "▲ class 1"],
  ["0", "● class 0"],
  ["out", "left out"],
];
const KINDS: Menu<string>["options"] = [
  ["numbers", "numbers"],
  ["categories", "categories"],
];
/** The menus that can offer something that is no table. */
const REFUSABLE = ["sheet", "header"];

function fill(select: HTMLSelectElement, { chosen, options }: Menu<unknown>, blank = "choose…") {
  const made = options.map(([value, words]) => new Option(words, String(value)));
  const prompt = Object.assign(new Option(blank), { disabled: true });
  select.replaceChildren(...(chosen === null ? [prompt] : []), ...made);
  select.selectedIndex = Math.max(
    0,
    options.findIndex(([value]) => value === chosen),
  );
}

function selectOf(name: string, ariaLabel: string, menu: Menu<string>): HTMLSelectElement {
  const select = Object.assign(document.createElement("select"), { name });
  select.setAttribute("aria-label", ariaLabel);
  fill(select, menu);
  return select;
}

function valueItem({ key, written, count, part }: Preview["values"][number]): HTMLElement {
  const words = written || "(empty)";
  const select = selectOf(`part:${key}`, `Part of ${words}`, {
    chosen: part || null,
    options: PARTS,
  });
  select.classList.toggle("wanted", !part);
  const item = holding("li", [create("bdi", words), create("span", counted(count, "row")), select]);
  item.dataset.part = part;
  return item;
}

function tickBox({ index, name, use, barred }: ColumnRead): HTMLElement {
  const box = Object.assign(document.createElement("input"), {
    type: "checkbox",
    name: `further:${index}`,
    value: String(index),
    checked: use === "further",
    disabled: Boolean(barred),
  });
  const label = holding("label", [box, create("bdi", name)]);
  return barred ? holding("span", [label, create("small", barred)]) : label;
}

function heading({ index, name, kind, use }: ColumnRead): HTMLElement {
  const select = selectOf(`kind:${index}`, `Kind of ${name}`, { chosen: kind, options: KINDS });
  const cell = holding("th", [create("small", use), create("bdi", name), select]);
  cell.setAttribute("scope", "col");
  return cell;
}

function lineRow(line: number, cells: HTMLElement[]): HTMLElement {
  const number = create("th", String(line));
  number.setAttribute("scope", "row");
  return holding("tr", [number, ...cells]);
}

export class PreviewPanel {
  private readonly onPick: OnPick;
  private readonly root: HTMLElement;
  private readonly picker = new Picker();
  private preview: Preview | undefined;
  private lastChosen = { name: "", value: "" };
  /** The options that were refused since this preview came. */
  private refused: { name: string; value: string }[] = [];

  constructor(root: HTMLElement, onPick: OnPick) {
    this.onPick = onPick;
    this.root = root;
    root.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      const { preview } = this;
      this.lastChosen = { name, value };
      if (name.startsWith("further:")) this.pickTicked();
      else if (preview) this.onPick((picks) => this.picker.pick(picks, preview, name, value));
    });
  }

  private pickTicked(): void {
    const ticked = all<HTMLInputElement>(this.root, ".ticks :checked");
    this.onPick((picks) => ({ ...picks, further: ticked.map(({ value }) => Number(value)) }));
  }

  private menu(name: string): HTMLSelectElement {
    return one(this.root, `select[name=${name}]`);
  }

  /** Only the name is known until Python has read the table. */
  show(name: string, picks: Picks, preview?: Preview): void {
    const focused = this.root.querySelector<HTMLSelectElement>(":focus");
    const title = one(this.root, "#table-name");
    if (preview !== this.preview) this.refused = [];
    this.preview = preview;
    this.root.classList.toggle("unread", !preview);
    this.root.classList.toggle("undecided", !preview || preview.needs.length > 0);
    write(title, name);
    if (!preview) return;
    const size = [counted(preview.rowCount, "row"), counted(preview.columns.length, "column")];
    write(one(this.root, ".size"), size.join(", "));
    this.menu("mark").value = picks.mark ?? "";
    this.showMenus(preview);
    this.showQueries(preview);
    one(this.root, ".values").replaceChildren(...preview.values.map(valueItem));
    this.showTicks(preview);
    this.showFirstRows(preview);
    this.showLeftOut(preview);
    if (!focused || focused.isConnected) return;
    const controls = all<HTMLSelectElement>(this.root, "[name]");
    (controls.find(({ name }) => name === focused.name) ?? title).focus({ preventScroll: true });
  }

  /** Arrow keys would stop at a refused option each time, and never get past it. */
  disableLastChosen(): void {
    if (REFUSABLE.includes(this.lastChosen.name)) this.refused.push(this.lastChosen);
    for (const { name, value } of this.refused) {
      const option = [...this.menu(name).options].find((each) => each.value === value);
      if (option && !option.selected) option.disabled = true;
    }
  }

  private showMenus({ menus, values, needs }: Preview): void {
    const areSeveral = values.filter(({ part }) => part === "1").length > 1;
    for (const [name, menu] of Object.entries(menus)) {
      fill(this.menu(name), menu, name === "one" && areSeveral ? "several" : undefined);
    }
    for (const select of all<HTMLSelectElement>(this.root, ".menus select")) {
      const isWanted = needs.some(({ menu }) => menu === select.name);
      select.classList.toggle("wanted", isWanted);
    }
    this.menu("one").disabled = !values.length;
    one(this.root, "label:has([name=sheet])").hidden = menus.sheet.options.length < 2;
    if (needs.length) one<HTMLDetailsElement>(this.root, ".as-read").open = true;
  }

  /** A button that makes these picks. */
  private offer(words: string, made: Picks): HTMLElement {
    const offer = Object.assign(create("button", words), { type: "button" });
    offer.addEventListener("click", () => this.onPick((picks) => ({ ...picks, ...made })));
    return offer;
  }

  private showQueries({ needs, assumed, answered }: Preview): void {
    const needItem = ({ words, remedies = {} }: Need) => {
      const offers = Object.entries(remedies).map(([label, picks]) => this.offer(label, picks));
      return holding("li", [create("span", words), ...offers]);
    };
    const lead = needs.length ? [create("li", "Nothing is fitted until you choose.", "lead")] : [];
    one(this.root, ".needs").replaceChildren(...lead, ...needs.map(needItem));
    const heading = assumed.length ? [create("li", "Assumed:", "lead")] : [];
    const items = assumed.map((words) => create("li", words));
    one(this.root, ".assumed").replaceChildren(...heading, ...items);
    one(this.root, ".answered").replaceChildren(...answered.map(needItem));
  }

  private showTicks({ columns }: Preview): void {
    const spare = columns.filter(({ use }) => use === "" || use === "further");
    const boxes = spare.map(tickBox);
    const worthwhile = spare.filter(({ barred, countsRows }) => !barred && !countsRows);
    if (worthwhile.length > 2) {
      const areTicked = worthwhile.every(({ use }) => use);
      const further = areTicked ? [] : worthwhile.map(({ index }) => index);
      const toggle = this.offer(areTicked ? "Untick all" : "Tick all", { further });
      boxes.unshift(Object.assign(toggle, { name: "tick-all" }));
    }
    one(this.root, ".ticks").replaceChildren(...boxes);
    one(this.root, ".further-columns").hidden = !spare.length;
  }

  private showFirstRows({ columns, firstRows }: Preview): void {
    const headings = [create("th", "Line"), ...columns.map(heading)];
    one(this.root, ".first-rows thead").replaceChildren(holding("tr", headings));
    const rows = firstRows.map(({ line, cells, isLeftOut }) => {
      const shown = cells.map((text, place) => {
        const style = columns[place]?.use ? "used" : "";
        return holding("td", [create(isLeftOut ? "del" : "span", text)], style);
      });
      return lineRow(line, shown);
    });
    one(this.root, ".first-rows tbody").replaceChildren(...rows);
  }

  private showLeftOut({ leftOut, leftOutCount }: Preview): void {
    const omitted = one(this.root, ".omitted");
    const limit =
      leftOutCount > leftOut.length ? `: the first ${counted(leftOut.length, "reason")}` : "";
    omitted.hidden = !leftOutCount;
    write(one(omitted, "summary"), `${counted(leftOutCount, "row")} left out${limit}`);
    const rows = leftOut.map(([line, why]) => lineRow(line, [create("td", why)]));
    one(omitted, "tbody").replaceChildren(...rows);
  }

  /** Offers the table that was open before this one, or stops offering it. */
  offerReturn(name: string | undefined, goBack: () => void): void {
    const back = button(this.root, "go-back");
    if (!name && back === document.activeElement) one(this.root, "#table-name").focus();
    back.hidden = !name;
    back.textContent = name ? `Back to ${name}` : "";
    back.onclick = goBack;
  }

  warn(words: string): void {
    write(one(this.root, ".unkept"), words);
  }
}
