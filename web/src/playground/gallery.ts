// A small picture of each set of rows in the Data menu, which picks that set when it is pressed.
import { PANEL_HEIGHTS, type Pair } from "../lab/description.ts";
import { Frame } from "../lab/panels/frame.ts";
import { all, one, write } from "../site/page.ts";
import type { Rows } from "./rows.ts";
import type { Selection } from "./selection.ts";

const MOST_MARKS = 160;
/** In the units of the large picture. */
const RADIUS = 8;

function sketch(picture: SVGElement, { X, y, limits }: Rows): void {
  const frame = new Frame(...limits, PANEL_HEIGHTS.plane);
  const stride = Math.ceil(y.length / MOST_MARKS);
  const marks = [0, 1].map((k) => {
    const points = X.filter((_, row) => row % stride === 0 && y[row] === k);
    return frame.marks(points as Pair[], k, "", RADIUS);
  });
  picture.setAttribute("viewBox", [frame.left, frame.top, frame.width, frame.height].join(" "));
  picture.innerHTML = marks.join("");
}

function name(button: HTMLElement, words: string): void {
  button.ariaLabel = words;
  write(one(button, "span"), words);
}

export class Gallery {
  private readonly selection: Selection;
  private readonly buttons: HTMLButtonElement[];
  private readonly drawn = new Map<Element, Rows | undefined>();

  /** `startDrawing` is for a reader who asks for their own points, and has none. */
  constructor(root: HTMLElement, selection: Selection, startDrawing: () => void) {
    this.selection = selection;
    this.buttons = all(root, ".gallery > button");
    for (const button of this.buttons) {
      button.addEventListener("click", () => {
        if (selection.rowsOf(button.value)) selection.pick(button.value);
        else startDrawing();
      });
    }
  }

  show(): void {
    for (const button of this.buttons) {
      const rows = this.selection.rowsOf(button.value);
      button.ariaPressed = String(button.value === this.selection.chosen);
      if (button.value === "table") button.hidden = !rows;
      if (button.value === "points") name(button, rows ? "Your points" : "Draw your own");
      if (rows === this.drawn.get(button)) continue;
      this.drawn.set(button, rows);
      const picture = one<SVGElement>(button, "svg");
      if (rows?.y.length) sketch(picture, rows);
      else picture.replaceChildren();
    }
  }
}
