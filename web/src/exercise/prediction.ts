// Whether a prediction says what was printed. The build uses this too, on an exercise's own.

type Value = number | string;

const DIGITS = "zero one two three four five six seven eight nine ten".split(" ");
/** Words that change the number beside them. Any other only says what it is, as in "class 1". */
const QUALIFIER = /^(not?|.*n't|n?or|than|over|under|above|below|half|hundred|thousand|million)$/;
const DECIMAL_COMMA = /(?<![\d.]|\d,)(\d+),(\d+)(?![.,]?\d)/g;
/** Three or more numbers with the same slash between each are a list. Two are a fraction. */
const SLASHED_LIST = /-?[\d.]+( ?\/ ?)-?[\d.]+(\1-?[\d.]+)+/g;
const LABEL = /(?<label>\p{L}[\p{L}\d_]*)(\[\d\])?\s*[=:]/u.source;
const SIGN = /-|(?<!\d ?)\+/.source; // the plus of a sum is no sign
const NUMBER = /\d*\.?\d+(e[-+]?\d+)?(?![\p{L}\d]|\.\d)/u.source;
const DIVISOR = /\/\s*(?=[0.]*[1-9])(?<over>\d*\.?\d+)|(?<percent>%)/.source; // never 0
const WORD = /(?<word>[\p{L}\d_]+(['-]\p{L}+)*)/u.source;
/** Anything but punctuation is kept, so `<1` is never taken for 1. */
const SYMBOL = /(?<symbol>!=|[^\s.,;:=≈~&|!?'"`()[\]{}])/u.source;
const QUANTITY = `(?<number>(${SIGN})?${NUMBER})\\s*(${DIVISOR})?`;
const TOKEN = new RegExp([LABEL, QUANTITY, WORD, SYMBOL].join("|"), "gu");

function plain(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("’", "'")
    .replaceAll("½", "1/2")
    .replace(/[-=]>|→/g, "=")
    .replace(/\p{L}+/gu, (word) => (DIGITS.includes(word) ? `${DIGITS.indexOf(word)}` : word))
    .replace(/([-−‐‑–—]|minus|negative)\s*(?=\.?\d)/g, "-")
    .replace(SLASHED_LIST, (list) => list.replaceAll("/", " "));
}

/**
 * The values in a text, in the order of `names` if it names each. It `isUnclear` if it says which
 * is which in any other way, since "2 misses, 1 false alarm" can't be judged by position.
 */
function read(text: string, wordsCount: boolean, names: string[] = []) {
  const values: Value[] = [];
  const named: number[] = [];
  const gapsWithWords = new Set<number>();
  for (const { groups = {} } of plain(text).matchAll(TOKEN)) {
    const { label, number, over = 1, percent, word, symbol } = groups;
    const said = label ?? word;
    if (number) values.push(Number(number) / (percent ? 100 : Number(over)));
    else if (symbol) values.push(symbol);
    else if (!said || said === "and") continue;
    else if (word && (wordsCount || QUALIFIER.test(word))) values.push(word);
    else {
      gapsWithWords.add(values.length);
      const position = names.findIndex((name) => said.startsWith(name));
      if (position >= 0 && !named.includes(position)) named.push(position);
    }
  }
  if (names.length < 2 || values.length !== names.length) return { values, isUnclear: false };
  if (named.length < names.length) {
    return { values, isUnclear: named.length > 0 || gapsWithWords.size > 1 };
  }
  const inOrder = names.map((_, position) => values[named.indexOf(position)] ?? "");
  return { values: inOrder, isUnclear: false };
}

/** What was typed, read in the light of what is expected: `0,1` may be two numbers or one. */
function compare(typed: string, expected: string, names: string[]) {
  const wanted = read(expected, true).values;
  const hasWords = wanted.some((value) => typeof value === "string");
  const printedNames = names.length === wanted.length ? names.map(plain) : [];
  const asList = read(typed, hasWords, printedNames);
  const asDecimals = read(typed.replace(DECIMAL_COMMA, "$1.$2"), hasWords, printedNames);
  return { wanted, ...(asDecimals.values.length === wanted.length ? asDecimals : asList) };
}

/** `names` are those of the printed values, in order, where the code gives them any. */
export function matches(typed: string, expected: string, names: string[] = []): boolean {
  const { wanted, values, isUnclear } = compare(typed, expected, names);
  return wanted.length > 0 && !isUnclear && values.join(" ") === wanted.join(" ");
}

/** What to tell a reader whose prediction matches nothing, starting from how it was read. */
export function aboutMismatch(typed: string, expected: string, names: string[]): string {
  const { wanted, values, isUnclear } = compare(typed, expected, names);
  if (isUnclear) return `It prints ${names.join(", then ")}. Give just the values, in that order.`;
  const reading = values.length ? `That reads as “${values.join(" ")}”.` : "That has no number.";
  if (values.length === wanted.length) {
    return `${reading} It prints something else. Work out each line in turn, or take a hint.`;
  }
  if (wanted.length === 1) return `${reading} It prints one value. Type just that.`;
  return `${reading} It prints ${wanted.length} values. Type just those, with spaces between.`;
}
