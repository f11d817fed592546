import assert from "node:assert/strict";
import { test } from "node:test";
import { aboutRows, aboutScaling } from "../src/playground/captions.ts";
import { Picker } from "../src/playground/picks.ts";
import type { Picks, Preview } from "../src/playground/reading.ts";
import { rangeAround, tidied } from "../src/playground/rows.ts";
import { scriptFor } from "../src/playground/script.ts";
import { scene, weights } from "./scenes.ts";

test("a column's range has room at each end, even if the column is constant", () => {
  const around = (...values: number[]) => {
    const X = values.map((value) => [0, value]);
    return rangeAround(X, 1);
  };
  assert.deepEqual(around(100, 9, 0), [-5, 105]);
  assert.deepEqual(around(-20, -20), [-21, -19]);
  assert.deepEqual(around(0), [-0.05, 0.05]);
});

test("a placed value stays in the picture, with digits to suit its range", () => {
  assert.equal(tidied(1.23456, [-2, 2]), 1.235);
  assert.equal(tidied(123.456, [40, 260]), 123.5);
  assert.equal(tidied(9, [-2, 2]), 2);
});

test("a name goes into the script as text", () => {
  const rows = scene(null, { X: [[1, 2]], y: [1], axes: ['"\nDEGREE = 9', "$&"] });
  const state = { data: "xor", degree: 2, penalty: "0", threshold: 0.5 };
  const logistic = "NAMES = []\nPENALTY = 1\nOTHER = 1\nROWS = []";
  assert.equal(
    scriptFor({ logistic, other: "" }, rows, state, {}),
    'NAMES = ["\\"\\nDEGREE = 9","$&","no","yes"]\nPENALTY = 0\nOTHER = 1\nROWS = [\n    [1,2,1],\n]',
  );
});

test("the options that arrow keys pass in a menu leave no trace", () => {
  const parts = { "#nv": "out", ja: "1", nein: "0" } as const;
  const start: Picks = { label: 5, parts, across: 0, up: 1 };
  const chosen = { label: 5, across: 0, up: 1, sheet: 0 };
  const preview = {
    menus: Object.fromEntries(Object.entries(chosen).map(([name, chosen]) => [name, { chosen }])),
    values: Object.entries(parts).map(([key, part]) => ({ key, part })),
  } as unknown as Preview;
  const through = (name: string, ...values: string[]) => {
    const picker = new Picker();
    return values.reduce((picks, value) => picker.pick(picks, preview, name, value), start);
  };
  assert.deepEqual(through("across", "1"), { ...start, across: 1, up: 0 });
  assert.deepEqual(through("across", "1", "2"), { ...start, across: 2 });
  assert.deepEqual(through("one", "#nv", "ja"), start);
  assert.deepEqual(through("label", "4", "5"), start);
  assert.deepEqual(through("sheet", "1", "0"), start);
});

test("going back to a class column brings back the parts of its values", () => {
  const parts = { a: "1", b: "0", c: "out" } as const;
  const choose = (picks: Picks, label: string) =>
    new Picker().pick(picks, {} as Preview, "label", label);
  const away = choose({ label: 5, parts }, "4");
  assert.deepEqual(away.parts, {});
  assert.deepEqual(choose(away, "5").parts, parts);
});

test("the captions say how the features were scaled, and which rows are missing", () => {
  const model = weights([1, 1], 0);
  model.scaling = { centre: [1.5, -2], spread: [1 / 3, 4] };
  const scaling = "where u₁ = (age − 1.5) / 0.3333 and u₂ = (dose + 2) / 4.";
  assert.equal(aboutScaling(scene(model)), scaling);
  assert.equal(aboutScaling(scene(null)), "");
  assert.equal(aboutRows(scene(null), 2), "2 left out, as listed above.");
  assert.match(
    aboutRows(scene(null, { y: Array(1501).fill(0) }), 0),
    /every row, but at most 1,500 of each class are drawn/,
  );
});
