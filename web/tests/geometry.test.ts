import assert from "node:assert/strict";
import { test } from "node:test";
import { Frame } from "../src/lab/panels/frame.ts";
import { frameOf, nearestOnLine, rowNear } from "../src/lab/panels/geometry.ts";
import { scene, view, weights } from "./scenes.ts";

test("a point and its place lead back to each other, with up at the top", () => {
  const frame = new Frame([0, 10], [-1, 1], 350);
  assert.deepEqual(frame.place([0, 1]), [frame.left, frame.top]);
  assert.deepEqual(frame.point(frame.place([2.5, 0.5])), [2.5, 0.5]);
});

test("an axis title stays text", () => {
  const drawn = new Frame([0, 1], [0, 1], 350).axes({ title: "<b>" }, { title: 'R&D"' });
  assert.ok(drawn.includes(">&#60;b&#62;<") && drawn.includes(">R&#38;D&#34;<"));
});

test("numbers too long for the margin are written along the upright axis", () => {
  const turned = (up: [number, number]) =>
    new Frame([0, 1], up, 350).axes({ title: "" }, { title: "" }).match(/tick" transform/g);
  assert.equal(turned([-0.5, 0.5]), null);
  assert.equal(turned([-2e-12, 2e-12])?.length, 5);
});

test("the nearest point of the line is along w, and with w = 0 there is none", () => {
  assert.deepEqual(nearestOnLine(view(scene(weights([1, 1], -4))), [0, 2]), [1, 3]);
  assert.equal(nearestOnLine(view(scene(weights([0, 0], -4))), [0, 2]), undefined);
});

test("the nearest row is picked, if it is within reach", () => {
  const place = frameOf(scene(null)).place([1.2, 0]);
  assert.equal(rowNear(scene(null), place, 100), 1);
  assert.equal(rowNear(scene(null), place, 10), undefined);
});
