import assert from "node:assert/strict";
import { test } from "node:test";
import { aboutMismatch, matches } from "../src/exercise/prediction.ts";

/** What is printed, the names of its values, right ways to write it, and wrong answers. */
const PREDICTIONS: [string, string[], string[], string[]][] = [
  [
    "0 1 1",
    [],
    [
      "0, 1 and 1",
      "0,1,1",
      "[0 1 1]",
      "class 0, class 1, class 1",
      "zero, one, one",
      "0\n1\n1.",
      "0/1/1",
    ],
    ["1 1 0", "0 1", "0 1 1 1", "011", "0.1 1", "0,1", "0 -1 1", "0 or 1, 1", "0.1.1"],
  ],
  [
    "1",
    [],
    ["class 1", "Class: 1", "It prints 1.", "+1", "1.0", "1,0", "'1'", "one", "1!"],
    ["-1", "– 1", "minus 1", "11", "1 1", ".1", "0,1", "not 1", "isn’t 1", "<1", "!= 1", "±1"],
  ],
  [
    "-2.0",
    ["d"],
    ["d = -2", "d=−2", "−2", "– 2", "-2,0", "minus two", "the distance is -2", "-10/5", "-2e0"],
    ["2", "d = 2", "--2", "-(-2)", "-20", "-.2", "-2%", "-2k", "-2e1", "-2^2", "less than -2", ""],
  ],
  [
    "2.0 0.5",
    ["w", "b"],
    [
      "w=2, b=0.5",
      "w[0] = 2; b = .5",
      "w1: 2 b: 1/2",
      "2, 0,5",
      "2,0 0,5",
      "2,0.5",
      "weight 2, bias 0.5",
      "b=0.5, w=2",
      "w -> 2, b -> 0.5",
      "2 ½",
    ],
    [
      "0.5 2",
      "bias 2, weight 0.5",
      "b=2, w=0.5",
      "bias = 2, weight = 0.5",
      "b=2, 0.5",
      "w=2, b=-0.5",
      "2,5",
      "2 0 5",
      "4/2.5",
    ],
  ],
  [
    "0.75",
    [],
    ["0,75", ".75", "0.750", "AUC = 0.75", "3/4", "1.5/2.0", "75%", "~0.75"],
    ["75", "0 75", "0.75%", "7,5"],
  ],
  [
    "2 1",
    ["fp", "fn"],
    ["2,1", "FP=2 FN=1", "2 fp, 1 fn", "fn=1 fp=2", "It prints 2 and 1"],
    [
      "2.1",
      "21",
      "2/1",
      "2-1",
      "2+1",
      "1,2",
      "fn=2, fp=1",
      "2 fn, 1 fp",
      "2 misses, 1 false alarm",
    ],
  ],
  [
    "-1 1 2",
    [],
    ["-1/1/2", "−1 / 1 / 2", "-2/2, 1, 4/2"],
    ["-1 1/2", "-1 / 1/2", "-1/1 2", "1/1/2"],
  ],
  ["0 1\n2 2", [], ["0,1 2,2", "(0, 1), (2, 2)"], ["0.1 2.2", "2 2 0 1"]],
  [
    "[-0.5 2. True]",
    [],
    ["−.50, 2 and true", "(– 0.5;\n2.0) TRUE", "-0,5 2 ok=True"],
    ["-0.5 2", "-0.5 2 False", "-0.5 2 not true"],
  ],
];

for (const [printed, names, right, wrong] of PREDICTIONS) {
  test(`only the right values pass for ${JSON.stringify(printed)}, however written`, () => {
    const passing = [printed, ...right, ...wrong].filter((typed) => matches(typed, printed, names));
    assert.deepEqual(passing, [printed, ...right]);
  });
}

test("a mismatch is told how it was read", () => {
  assert.match(aboutMismatch("0,6", "0.75", []), /^That reads as “0.6”. It prints something else/);
  assert.match(aboutMismatch("011", "0 1 1", []), /^That reads as “11”. It prints 3 values/);
  assert.match(aboutMismatch("1/0", "0 1", []), /^That reads as “1 \/ 0”. It prints 2 values/);
  assert.match(aboutMismatch("admit", "1", []), /^That has no number. It prints one value/);
  for (const typed of ["1 miss, 2 false alarms", "2 false alarms and 1 miss"]) {
    assert.ok(!matches(typed, "1 2", ["fp", "fn"]), "it is not taken for the swapped counts");
    assert.match(aboutMismatch(typed, "2 1", ["fp", "fn"]), /^It prints fp, then fn/);
  }
});
