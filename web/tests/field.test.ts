import assert from "node:assert/strict";
import { test } from "node:test";
import { modelOfGrid } from "../src/lab/model.ts";
import { boundary } from "../src/lab/panels/field.ts";
import { scene } from "./scenes.ts";

test("a box whose score is exactly the level keeps its corners", () => {
  const nodes = [...Array(31).keys()];
  const grid = nodes.map((row) => nodes.map((column) => (row > 10 && column > 10 ? 0 : -1)));
  const drawn = boundary(scene(modelOfGrid(scene(null), grid)), 0.5);
  const corners = [...drawn.matchAll(/[ML]([\d.]+),([\d.]+)/g)].map(([, x, y]) =>
    [x, y].map(Number),
  );
  assert.ok(corners.length >= 4);
  for (const [i, [x = 0, y = 0]] of corners.entries()) {
    const [nextX = 0, nextY = 0] = corners[(i + 1) % corners.length] ?? [];
    assert.ok(Math.min(Math.abs(x - nextX), Math.abs(y - nextY)) < 5, "an edge runs aslant");
  }
});
