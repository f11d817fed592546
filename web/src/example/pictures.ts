// What a reader's code drew with `show`, in the manner of a lab's picture.
import { PANEL_HEIGHTS, PANEL_WIDTH, type Pair, type Scene } from "../lab/description.ts";
import { sigmoid } from "../lab/model.ts";
import { boundary, field } from "../lab/panels/field.ts";
import { frameOf } from "../lab/panels/geometry.ts";
import { allPoints, ringsAround } from "../lab/panels/points.ts";
import * as svg from "../lab/panels/svg.ts";
import { PLAIN } from "../lab/scene.ts";
import type { Drawn } from "../python/messages.ts";
import { create, one } from "../site/page.ts";

function sceneOf({ X, y, limits, axes, grids }: Drawn): Scene {
  const surfaces = grids.map((grid) => ({ grid, rows: [] }));
  const model = grids.length ? ({ kind: "scores", limits, surfaces } as const) : null;
  return { ...PLAIN, X, y, limits, axes, model };
}

function layersOf(drawn: Drawn): string[] {
  const scene = sceneOf(drawn);
  const frame = frameOf(scene);
  const [low, high] = drawn.limits[0];
  const gap = (high - low) / (drawn.curve.length - 1);
  const curve = drawn.curve.map((p, i): Pair => [low + i * gap, p]);
  return [
    field(scene),
    frame.axes({ title: scene.axes[0] }, { title: scene.axes[1] }),
    curve.length ? frame.line(curve, "curve accent") : "",
    allPoints(scene),
    boundary(scene, sigmoid(drawn.cut)),
    ringsAround(scene, drawn.wrong),
  ];
}

function captionOf({ title, accuracy }: Drawn): HTMLElement {
  const caption = create("p", "");
  if (title) caption.append(create("span", title));
  if (!accuracy) return caption;
  const output = create("output", accuracy);
  output.setAttribute("name", "accuracy");
  output.role = "none"; // it never changes, so it is no status
  caption.append("Accuracy ", output);
  return caption;
}

function spoken({ y, wrong, accuracy }: Drawn): string {
  const points = `A picture of ${y.length} ${y.length === 1 ? "point" : "points"}`;
  return accuracy ? `${points} and a model, which gets ${wrong.length} wrong` : points;
}

function pictureOf(drawn: Drawn): HTMLElement {
  const attributes = {
    "data-panel": "plane",
    viewBox: `0 0 ${PANEL_WIDTH} ${PANEL_HEIGHTS.plane}`,
    role: "img",
    "aria-label": spoken(drawn),
  };
  const picture = create("div", "");
  picture.dataset.picture = "";
  picture.innerHTML = svg.tag("svg", attributes, layersOf(drawn).join(""));
  picture.prepend(captionOf(drawn));
  return picture;
}

/** Replaces the pictures in an example or an exercise. */
export function showPictures(root: HTMLElement, pictures: Drawn[] = []): void {
  one(root, ".pictures").replaceChildren(...pictures.map(pictureOf));
}
