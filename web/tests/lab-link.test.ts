import assert from "node:assert/strict";
import { test } from "node:test";
import { type Offered, readLabLink, writeLabLink } from "../src/lab/link.ts";

const OFFERED: Offered = {
  move_line: { b: [-30, 30, 0.25], "cut off": [0, 1, 0.01], v: [0, 1, 1] },
};
const read = (link: string) => readLabLink(link, OFFERED);
const LINK = "lab=move_line&set=b:-4.25,cut%20off:0.07,v:1&view=full&v=1";

test("a version 1 link opens whole, and is written back the same", () => {
  const values = { b: -4.25, "cut off": 0.07, v: 1 };
  assert.deepEqual(read(LINK), { lab: "move_line", values, isFullScreen: true });
  assert.equal(writeLabLink(read(LINK)), LINK);
  assert.equal(writeLabLink(read("lab=move_line&v=1")), "lab=move_line&v=1");
});

test("a link is known to be cut short, wherever it was cut", () => {
  for (let end = 0; end < LINK.length; end++) {
    assert.throws(() => read(LINK.slice(0, end)), /cut short/);
  }
});

test("any other fault is named", () => {
  const faults: [string, string, RegExp][] = [
    ["&v=1", "&v=2", /later version/],
    ["move_line", "constructor", /not on this page/],
    ["b:", "toString:", /setting/],
    ["-4.25", "-31", /setting/],
    ["-4.25", "-4.3", /setting/],
    ["-4.25", "", /damaged/],
    ["full", "fill", /damaged/],
    ["view", "veiw", /damaged/],
  ];
  for (const [sound, broken, message] of faults) {
    assert.throws(() => read(LINK.replace(sound, broken)), message);
  }
});
