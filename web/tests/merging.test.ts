import assert from "node:assert/strict";
import { test } from "node:test";
import { PointHistory } from "../src/playground/history.ts";
import type { Items } from "../src/work/items.ts";
import { merge } from "../src/work/merging.ts";
import { type Saved, Store } from "../src/work/storage.ts";
import { afterReset } from "../src/work/undoing.ts";

const LESSONS = ["lessons/one/", "lessons/two/"];

const only = (key: string, record: object): Items =>
  new Map([[key, JSON.stringify({ version: 2, ...record })]]);

/** The record that is stored after loading, once it is known that loading again changes nothing. */
function joined(here: object, loaded: object, key = "exercise:a"): Saved {
  const [before, file] = [only(key, here), only(key, loaded)];
  const after = new Map([...before, ...merge(before, file, LESSONS).changes]);
  assert.equal(merge(after, file, LESSONS).changes.size, 0);
  const { version, ...saved } = JSON.parse(after.get(key) ?? "");
  assert.equal(version, 2);
  return saved;
}

test("the answer here stays on show, and Undo comes to the file's first", () => {
  const both = joined({ answer: "a", earlier: ["b"] }, { answer: "c", earlier: ["b", "d"] });
  assert.deepEqual(both, { answer: "a", earlier: ["d", "b", "c"] });
});

test("an answer that passed takes the place of one that didn't", () => {
  const right = { answer: "right", correct: true, passed: true };
  assert.deepEqual(joined({ answer: "draft" }, right), { ...right, earlier: ["draft"] });
});

test("no pair of records loses an answer, or calls one correct that wasn't", () => {
  const records: Saved[] = [undefined, "", "a", "b"].flatMap((answer) =>
    [[], ["a"], ["c", "b"]].flatMap((earlier) =>
      [false, answer !== undefined].map((correct) => ({ answer, earlier, correct })),
    ),
  );
  const answersIn = (...all: Saved[]) =>
    new Set(all.flatMap(({ answer, earlier = [] }) => [undefined, answer, ...earlier]));
  for (const here of records) {
    for (const loaded of records) {
      const both = joined(here, loaded);
      assert.deepEqual(answersIn(both), answersIn(here, loaded));
      const isKnownRight = [here, loaded].some((it) => it.correct && it.answer === both.answer);
      assert.equal(both.correct ?? false, isKnownRight);
    }
  }
});

test("passes, hints, reading and unknown fields add up", () => {
  const both = joined({ hints: 2, passed: false, a: 1 }, { hints: 1, passed: true, b: 2 });
  assert.deepEqual(both, { hints: 2, passed: true, a: 1, b: 2 });
  assert.deepEqual(joined({ read: false }, { read: true }, "lesson:one/"), { read: true });
  assert.deepEqual(joined({ name: "Al" }, { name: "Bo" }, "name"), { name: "Al" });
});

test("version 1 records merge", () => {
  const both = joined({ version: 1, undo: "a" }, { version: 1, answer: "b", passed: true });
  assert.deepEqual(both, { answer: "b", correct: true, earlier: ["a"], passed: true });
});

test("the bookmark that is further on is kept whole", () => {
  const [near, far] = [{ lesson: "lessons/one/", section: "a" }, { lesson: "lessons/two/" }];
  assert.deepEqual(joined(near, far, "bookmark"), far);
  assert.deepEqual(joined(far, near, "bookmark"), far);
});

test("what only a later release can merge is left as it is, and named", () => {
  const [ours, later] = [only("exercise:a", { answer: "a" }), only("exercise:a", { version: 3 })];
  const leftOut = { changes: new Map(), contested: [], leftOut: ["exercise:a"] };
  assert.deepEqual(merge(ours, later, LESSONS), leftOut);
  assert.deepEqual(merge(later, ours, LESSONS), leftOut);
});

const numbered = (start: string, length: number) => Array.from({ length }, (_, n) => start + n);

test("two full lists of earlier answers both survive, and a Reset drops only the oldest", () => {
  const full = (side: string) => ({ answer: side, earlier: numbered(side, 50) });
  const both = joined(full("here"), full("file"));
  assert.equal(both.earlier?.length, 101);
  assert.deepEqual(afterReset(both).earlier, [...(both.earlier ?? []).slice(1), "here"]);
});

const set = (points: string, degree = 1) => `data=xor&degree=${degree}&points=${points}&v=1`;

test("a set of points is one set whatever the sliders were, and an empty one gives way", () => {
  const own = { answer: set("a") };
  assert.deepEqual(joined(own, { answer: set("a", 2) }, "playground"), own);
  assert.deepEqual(joined({ answer: set("") }, own, "playground"), own);
});

test("Undo in the playground comes to every set of two full lists", () => {
  const full = (side: string) => ({
    answer: set(side),
    earlier: numbered(side, 20).map((points) => set(points)),
  });
  let text = JSON.stringify({ ...joined(full("here"), full("file"), "playground"), version: 2 });
  const shelf = {
    getItem: () => text,
    setItem(_: string, value: string) {
      text = value;
    },
  };
  const history = new PointHistory(new Store(() => shelf));
  const seen = new Set<string>();
  for (let presses = 0; presses < 42; presses++) {
    const link = history.earlierSet() ?? "";
    history.keep(link);
    seen.add(link);
  }
  assert.equal(seen.size, 42);
});
