import assert from "node:assert/strict";
import { test } from "node:test";
import { PointHistory } from "../src/playground/history.ts";
import { type Saved, Store } from "../src/work/storage.ts";
import { afterReset, afterUndo } from "../src/work/undoing.ts";

const KEY = "decision-boundaries:exercise:a";

/** A tab's store. Tabs that are given the same items share their storage. */
function tab(items: Record<string, string>): Store {
  return new Store(() => ({
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      items[key] = value;
    },
  }));
}

test("a version 1 record opens, and a change keeps the rest of it", () => {
  const items = { [KEY]: '{"version":1,"answer":"x = 1","hints":2}' };
  const store = tab(items);
  assert.deepEqual(store.load("exercise:a"), { answer: "x = 1", hints: 2 });
  assert.ok(store.save("exercise:a", { passed: true, answer: undefined }));
  assert.deepEqual(JSON.parse(items[KEY]), { version: 2, hints: 2, passed: true });
});

// Each is as release 0.1.0 wrote it.
const VERSION_1: [key: string, record: string, opened: Saved][] = [
  [
    "exercise:a",
    '{"answer":"x = 1\\ny = 2","version":1,"undo":"x = 0\\ny = 0","hints":1,"passed":true}',
    { answer: "x = 1\ny = 2", earlier: ["x = 0\ny = 0"], hints: 1, passed: true, correct: true },
  ],
  ["exercise:a", '{"version":1,"passed":true,"undo":"1"}', { earlier: ["1"], passed: true }],
  ["example:line/a", '{"answer":"","version":1,"undo":""}', { answer: "", earlier: [""] }],
  [
    "playground",
    '{"answer":"points=3_3_1&v=1","undo":"points=1_1_0&v=1\\npoints=2_2_0&v=1","version":1}',
    { answer: "points=3_3_1&v=1", earlier: ["points=1_1_0&v=1", "points=2_2_0&v=1"] },
  ],
];

test("every kind of version 1 record opens whole, and is whole when saved again", () => {
  for (const [key, record, opened] of VERSION_1) {
    const name = `decision-boundaries:${key}`;
    const items = { [name]: record };
    assert.deepEqual(tab(items).load(key), opened);
    tab(items).save(key, {});
    assert.deepEqual(JSON.parse(items[name] ?? ""), { ...opened, version: 2 });
  }
});

test("Undo goes back through the last 50 that Reset replaced, and round to the one on show", () => {
  let saved: Saved = {};
  for (let n = 1; n <= 52; n++) saved = afterReset({ ...saved, answer: String(n) });
  saved = { ...saved, answer: "on show" };
  const seen = Array.from({ length: 51 }, () => {
    saved = afterUndo(saved);
    return saved.answer;
  });
  assert.deepEqual([...seen.slice(0, 2), ...seen.slice(-2)], ["52", "51", "3", "on show"]);
});

test("an answer that is reset twice is kept once", () => {
  assert.deepEqual(afterReset({ answer: "a", earlier: ["a", "b"] }).earlier, ["b", "a"]);
});

test("one tab doesn't undo another's change", () => {
  const items = {};
  const first = tab(items);
  first.save("exercise:a", { answer: "1" });
  tab(items).save("exercise:a", { passed: true });
  first.save("exercise:a", { answer: "2" });
  assert.deepEqual(tab(items).load("exercise:a"), { answer: "2", passed: true });
});

test("a later version's record is neither read nor overwritten", () => {
  const later = '{"version":3,"answer":"new"}';
  const items = { [KEY]: later };
  const store = tab(items);
  assert.deepEqual(store.load("exercise:a"), {});
  assert.equal(store.save("exercise:a", { answer: "old" }), false);
  assert.equal(items[KEY], later);
});

test("a damaged record counts as empty", () => {
  for (const text of ["{", "null", "3", '"text"', "[1]"]) {
    assert.deepEqual(tab({ [KEY]: text }).load("exercise:a"), {});
  }
});

test("where storage is blocked, work lasts as long as the page", () => {
  const store = new Store(() => {
    throw new Error("blocked");
  });
  assert.equal(store.save("exercise:a", { answer: "1" }), false);
  assert.deepEqual(store.load("exercise:a"), { answer: "1" });
});

const set = (points: string, degree = 1) => `data=xor&degree=${degree}&points=${points}&v=1`;

/** The points of each stored set that several presses of Undo bring back. */
function undone(history: PointHistory<string>, presses: number) {
  const pointsIn = (link?: string) => new URLSearchParams(link).get("points");
  return Array.from({ length: presses }, () => pointsIn(history.earlierSet()));
}

test("Undo goes back through edits, which replace the stored set", () => {
  const items = {};
  const history = new PointHistory<string>(tab(items));
  history.keep(set("a"));
  history.push("a", false);
  history.keep(set("ab"));
  history.push("ab", false);
  history.keep(set("abc"));
  assert.equal(new PointHistory(tab(items)).origin, set("abc"));
  assert.deepEqual([history.pop(), history.pop(), history.pop()], ["ab", "a", undefined]);
  assert.deepEqual(undone(history, 1), [null]);
});

test("a set that gives way to another, here or in another tab, can be brought back", () => {
  const items = {};
  const here = new PointHistory<string>(tab(items));
  const there = new PointHistory<string>(tab(items));
  here.keep(set("first"));
  here.push("first", true);
  here.keep(set("second"));
  there.keep(set("third"));
  assert.deepEqual(undone(there, 4), ["second", "first", "third", "second"]);
});

test("after a friend's link, Undo brings back the reader's own set", () => {
  const history = new PointHistory<string>(tab({}));
  history.keep(set("own"));
  history.push("own", true);
  assert.deepEqual(undone(history, 1), ["own"]);
});

test("a set is stored once whatever the sliders were, and an empty one takes no place", () => {
  const history = new PointHistory<string>(tab({}));
  for (const link of [set("a", 1), set(""), set("a", 2), set("b")]) {
    history.push("", true);
    history.keep(link);
  }
  assert.deepEqual(undone(history, 3), ["a", "b", "a"]);
});

test("the twenty latest earlier sets are kept", () => {
  const history = new PointHistory<string>(tab({}));
  for (let n = 0; n <= 25; n++) {
    history.push("", true);
    history.keep(set(String(n)));
  }
  assert.deepEqual(undone(history, 21).slice(-2), ["5", "25"]);
});
