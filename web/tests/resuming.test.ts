import assert from "node:assert/strict";
import { test } from "node:test";
import { nextStep, type Standing } from "../src/work/resuming.ts";

const course = (changes: Record<string, Partial<Standing>> = {}) =>
  ["a", "b", "c"].map((path) => ({ path, passed: 0, exercises: 2, read: false, ...changes[path] }));
const READ = { read: true };

test("a newcomer starts at the first lesson, as does a reader whose lesson has gone", () => {
  assert.deepEqual(nextStep(course(), {}), { path: "a", isBegun: false });
  assert.equal(nextStep(course(), { lesson: "gone", section: "s" })?.path, "a");
  assert.equal(nextStep(course({ a: { exercises: 0 } }), {})?.path, "a");
});

test("a reader goes back to their section, even after a look at the lesson's end", () => {
  const step = nextStep(course({ b: READ }), { lesson: "b", section: "s" });
  assert.deepEqual(step, { path: "b", isBegun: true, section: "s" });
});

test("a lesson that is read or solved leads onwards, and then to those that were skipped", () => {
  assert.equal(nextStep(course({ b: READ }), { lesson: "b" })?.path, "c");
  assert.equal(nextStep(course({ b: { passed: 2 } }), { lesson: "b", section: "s" })?.path, "c");
  assert.equal(nextStep(course({ b: READ, c: READ }), { lesson: "b" })?.path, "a");
  assert.equal(nextStep(course({ a: READ, b: READ, c: READ }), { lesson: "c" }), undefined);
});

test("with no bookmark, the furthest exercise shows where the reader stopped", () => {
  const lessons = course({ a: { passed: 1 }, b: { passed: 1 } });
  assert.deepEqual(nextStep(lessons, {}), { path: "b", isBegun: true });
});
