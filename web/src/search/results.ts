// Shows what a query finds. The query and the course's words reach the page only as text.
import { onSite } from "../site/course.ts";
import { counted, create, holding, one, write } from "../site/page.ts";
import { type Entry, type Found, type Index, MOST_RESULTS, Ranking } from "./ranking.ts";
import { pieces, snippet } from "./snippet.ts";

const INVITATION = "Type a term, a question or an error message.";

function link(address: string, content: Node | string, style = ""): HTMLElement {
  return Object.assign(holding("a", [content], style), { href: onSite(address) });
}

function result({ address, within, title, text, boost }: Entry, stems: Set<string>): HTMLElement {
  const shown = boost ? snippet(text, stems) : text; // what only a name finds is short
  const words = pieces(shown, stems).map(([piece, isMarked]) =>
    isMarked ? create("mark", piece) : piece,
  );
  const parts = [create("strong", title), create("small", within), holding("span", words)];
  const article = holding("div", parts, "md-search-result__article");
  return holding(
    "li",
    [link(address, article, "md-search-result__link")],
    "md-search-result__item",
  );
}

function howMany(count: number): string {
  if (count === 0) return "Nothing found.";
  return `${count < MOST_RESULTS ? "" : "The best "}${counted(count, "result")}.`;
}

/** The count, and any way in which the query was not taken as typed. */
function summary({ entries, mended, unknown }: Found): string {
  const sentences = [howMany(entries.length)];
  for (const [typed, read] of mended) sentences.push(`“${typed}” was read as “${read}”.`);
  if (unknown.length) sentences.push(`No match for “${unknown.join("”, “")}”.`);
  return sentences.join(" ");
}

/** Returns the function that shows a query's results in this box. */
export function resultsIn(root: HTMLElement, index: Index): (query: string) => void {
  const ranking = new Ranking(index);
  const status = one(root, "[role=status]");
  const list = one(root, "ol");
  let shown: string | undefined;
  return (query) => {
    if (query === shown) return; // a screen reader has heard this already
    shown = query;
    const found = ranking.find(query);
    list.replaceChildren(...found.entries.map((entry) => result(entry, found.stems)));
    write(status, found.stems.size ? summary(found) : INVITATION);
    if (found.stems.size && !found.entries.length) {
      status.append(" Try another word, or look in ", link("notation/#terms", "the glossary"));
      status.append(" or ", link("pitfalls/", "the pitfalls"), ".");
    }
  };
}
