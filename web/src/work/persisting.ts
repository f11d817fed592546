// Asking the browser not to clear what is stored. Firefox puts the question to the reader, so it
// waits until they have passed an exercise, or have saved or loaded their work.

let answer: Promise<boolean> | undefined;

/** It asks only once on a page, unless the reader `insists`. Plain http has no way to ask. */
export function askToKeep({ insists = false } = {}): Promise<boolean> | undefined {
  if (insists || !answer) answer = navigator.storage?.persist?.().catch(() => false);
  return answer;
}
