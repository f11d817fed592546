// What Reset and Undo do to the list of a reader's earlier answers, which is oldest first.
import type { Saved } from "./storage.ts";

const MOST_ANSWERS = 50;

/** Those that Undo could bring back. */
export const otherAnswers = ({ answer, earlier = [] }: Saved) =>
  earlier.filter((each) => each !== answer);

/** Loading a file may have left more than the most. Then the list only stops growing. */
export function afterReset(saved: Saved): Saved {
  const earlier = otherAnswers(saved);
  const most = Math.max(MOST_ANSWERS, earlier.length);
  if (saved.answer !== undefined) earlier.push(saved.answer);
  return { answer: undefined, earlier: earlier.slice(-most) };
}

/** The answer on show goes to the far end, so Undo comes round to it again. */
export function afterUndo(saved: Saved): Saved {
  const earlier = otherAnswers(saved);
  const answer = earlier.pop();
  if (answer === undefined) return saved;
  if (saved.answer !== undefined) earlier.unshift(saved.answer);
  return { answer, earlier };
}
