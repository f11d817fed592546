import assert from "node:assert/strict";
import { test } from "node:test";
import { Frame } from "../src/lab/panels/frame.ts";
import { allPoints } from "../src/lab/panels/points.ts";
import { scaleOf, widthOf } from "../src/lab/panels/scale.ts";
import { scene } from "./scenes.ts";

test("timestamps count from a round number, which the title gives", () => {
  const { title, ticks } = scaleOf([1_699_999_990, 1_700_000_060], "time");
  assert.equal(title, "time − 1.7e9");
  assert.deepEqual(ticks[1], { at: 1_700_000_020, words: "20" });
  assert.equal(scaleOf([-1_700_000_060, -1_699_999_990], "debt").title, "debt + 1.7e9");
  assert.equal(scaleOf([1990, 2030], "year").title, "year");
});

test("at any offset and length an axis has two ticks or more, and they don't touch", () => {
  for (const low of [0, -0.013, 1234, 123_456, -7.7e6, 1.7e9, 1.7123e12]) {
    for (let power = -3; power <= 9; power++) {
      for (const length of [1, 1.7, 2.6, 4.9, 9.9].map((size) => size * 10 ** power)) {
        const { ticks } = scaleOf([low, low + length], "x");
        const [first, second] = ticks;
        assert.ok(first && second, `${low} ${length}`);
        const apart = (300 * (second.at - first.at)) / length;
        assert.ok(apart > 4 + Math.max(...ticks.map(({ words }) => widthOf(words))));
      }
    }
  }
});

test("ticks that would reach the vertical title are written along the axis", () => {
  const turned = (high: number) => {
    const markup = new Frame([0, 1], [0, high], 350).axes({ title: "" }, { title: "income" });
    return /class="tick" transform/.test(markup);
  };
  assert.deepEqual([1, 500, 5000, 50_000, 0.005].map(turned), [false, false, true, true, true]);
});

test("marks lose their outlines only where they are crowded", () => {
  const spreadOver = (width: number) => {
    const X = Array.from({ length: 30 }, (_, i) => [(width * i) / 30, 0.5]);
    const limits = [0, 1] as [number, number];
    return allPoints(scene(null, { X, y: X.map(() => 0), limits: [limits, limits] }));
  };
  assert.doesNotMatch(spreadOver(1), /crowded/);
  assert.match(spreadOver(0.02), /crowded/);
});

test("a pile of equal rows is one mark, with an area in step with their number", () => {
  const X = [...Array(10).fill([0.2, 0.2]), ...Array(40).fill([0.7, 0.7])];
  const others = Array(455).fill([1e6, 1e6]); // outside the picture
  const markup = allPoints(scene(null, { X: [...X, ...others], y: Array(505).fill(0) }));
  const radii = [...markup.matchAll(/M[^M]*?a([\d.]+)/g)].map(([, radius]) => Number(radius));
  assert.deepEqual(radii, [6, 13]);
});
