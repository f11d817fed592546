import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_POINTS, readLink, writeLink } from "../src/playground/link.ts";

const KNOWN = { data: ["xor"], penalty: ["0", "0.1"], models: { tree: { settings: ["4"] } } };
const read = (link: string) => readLink(link, KNOWN);
const SETTINGS = "data=xor&degree=2&penalty=0.1&threshold=0.35";
const LINK = `${SETTINGS}&points=-1_0.5_0_1e-7_2_1&v=1`;

test("a version 1 link opens whole, and is written back the same", () => {
  const points = [
    { x1: -1, x2: 0.5, label: 0 },
    { x1: 1e-7, x2: 2, label: 1 },
  ];
  assert.deepEqual(read(LINK), { data: "xor", degree: 2, penalty: "0.1", threshold: 0.35, points });
  assert.equal(writeLink(read(LINK)), LINK);
});

test("an empty set of points is not the built-in data", () => {
  assert.deepEqual(read(`${SETTINGS}&points=&v=1`).points, []);
  assert.equal(read(`${SETTINGS}&v=1`).points, undefined);
});

test("a link that was cut short anywhere is refused", () => {
  for (let end = 0; end < LINK.length; end++) {
    assert.throws(() => read(LINK.slice(0, end)), /cut short/);
  }
});

test("a link with any bad value is refused", () => {
  const settings = ["data=ring", "degree=7", "penalty=1", "threshold=1.5", "threshold=0.355"];
  const points = ["1_2", "1__0", "1_x_0", "1_2_2", "1e9_2_0", "1_-1e9_0"].map((p) => `points=${p}`);
  for (const bad of [...settings, ...points]) {
    assert.throws(() => read(`${SETTINGS}&${bad}&v=1`), /damaged/, bad);
  }
});

test("a link holds up to the limit of points", () => {
  const holding = (count: number) =>
    `${SETTINGS}&points=${Array(count).fill("1_2_0").join("_")}&v=1`;
  assert.equal(read(holding(MOST_POINTS)).points?.length, MOST_POINTS);
  assert.throws(() => read(holding(MOST_POINTS + 1)), /damaged/);
});

test("a link that holds a model is version 2, and opens whole or not at all", () => {
  const link = `${SETTINGS}&model=tree&setting=4&points=1_2_0&v=2`;
  assert.deepEqual(read(link).model, { name: "tree", setting: "4" });
  assert.equal(writeLink(read(link)), link);
  for (let end = 0; end < link.length; end++) assert.throws(() => read(link.slice(0, end)));
  for (const bad of ["", "&model=tree", "&model=tree&setting=5", "&model=toString&setting=4"]) {
    assert.throws(() => read(`${SETTINGS}${bad}&v=2`), /damaged/, bad);
  }
});

test("a version 1 link is always logistic regression", () => {
  assert.deepEqual(read(`${SETTINGS}&model=tree&setting=4&v=1`), read(`${SETTINGS}&v=1`));
});

test("a later version's link is told apart from a damaged one", () => {
  assert.throws(() => read("anything=new&v=3"), /later version/);
});
