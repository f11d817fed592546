// Two to four small planes in place of one, each with its own title and model.
import { PANEL_HEIGHTS, PANEL_WIDTH, type Scene } from "../description.ts";
import { remembering } from "../remembering.ts";
import type { Panel } from "../view.ts";
import { boundary, field } from "./field.ts";
import { frameOf } from "./geometry.ts";
import { unitLines } from "./lines.ts";
import { allPoints } from "./points.ts";
import * as svg from "./svg.ts";

// In the panel's units.
const TITLE = 20;
const GAP = 8;
const MOST_TILES = 4;

const tilesOf = remembering((scene: Scene) => scene.tiles.map((tile) => ({ ...scene, ...tile })));

/** The box of one tile's plane. They stand two abreast, in the middle of the panel. */
function boxOf(index: number, count: number) {
  const rows = Math.ceil(count / 2);
  const side = Math.min((PANEL_WIDTH - 2 * GAP) / 2, PANEL_HEIGHTS.tiles / rows - TITLE - 1);
  const top = (PANEL_HEIGHTS.tiles - rows * (side + TITLE)) / 2;
  return {
    x: PANEL_WIDTH / 2 + (index % 2 ? GAP / 2 : -side - GAP / 2),
    y: top + TITLE + Math.floor(index / 2) * (side + TITLE),
    width: side,
    height: side,
  };
}

export const tiles: Panel = ({ scene, threshold, description }) => {
  const all = tilesOf(scene);
  return Array.from({ length: MOST_TILES }, (_, index) => {
    const tile = all[index];
    if (!tile) return "";
    const { left, top, right, bottom, width, height } = frameOf(tile);
    const layers = [
      svg.rectangle("axis", [left, top], [right, bottom]),
      field(tile),
      description.show.includes("units") ? unitLines(tile) : "",
      allPoints(tile),
      boundary(tile, threshold),
    ];
    const box = boxOf(index, all.length);
    const viewBox = [left, top, width, height].join(" ");
    const title = svg.text(tile.title, { class: "title", x: box.x + box.width / 2, y: box.y - 5 });
    return title + svg.tag("svg", { class: "tile", ...box, viewBox }, layers.join(""));
  });
};
