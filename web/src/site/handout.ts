// A lesson for a teacher to print. No script knows this copy, so it shows and stores nobody's work.
import { onSite } from "./course.ts";
import { all, create, one } from "./page.ts";

const BAR = `
  <a href="${onSite("teaching/#worksheets")}">Back to Teaching</a>
  <label><input type="checkbox" name="answers" autocomplete="off"> Answers</label>
  <label><input type="checkbox" name="exercises" autocomplete="off"> Only the exercises</label>
  <button type="button" class="md-button md-button--primary">Print</button>`;

/** Puts the rules for paper on the screen too, so that what is seen is what prints. */
function lookLikePaper(): void {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (!(rule instanceof CSSMediaRule)) continue;
    if (rule.media.mediaText === "print") rule.media.mediaText = "all";
    else if (rule.media.mediaText.startsWith("screen")) rule.media.mediaText = "not all";
  }
}

function showAnswers(copy: HTMLElement, areShown: boolean): void {
  copy.classList.toggle("with-answers", areShown);
  for (const details of all<HTMLDetailsElement>(copy, "details")) {
    details.open = areShown || !details.matches(".hint, .solution, :has(.definition)");
    details.classList.add("seen");
  }
}

/** `copy` is the article as it was built. */
export function showHandout(article: HTMLElement, copy: HTMLElement, asked: string): void {
  const bar = create("div", "", "handout-bar");
  bar.innerHTML = BAR;
  const answers = one<HTMLInputElement>(bar, "[name=answers]");
  const exercises = one<HTMLInputElement>(bar, "[name=exercises]");
  const title = one(copy, "h1").firstChild?.textContent;

  function show(): void {
    const kind = answers.checked ? "answers" : "worksheet";
    showAnswers(copy, answers.checked);
    copy.classList.toggle("only-exercises", exercises.checked);
    document.title = `${title} - ${kind}`; // which names a PDF
    history.replaceState(null, "", `?print=${kind}`);
  }

  // position.ts would find the sections by these, and move the reader's bookmark.
  for (const heading of all(copy, "h2, h3, h4")) heading.removeAttribute("id");
  // Not every browser fetches a lazy image in order to print it.
  for (const image of all<HTMLImageElement>(copy, "img.on-light")) image.loading = "eager";
  answers.checked = asked === "answers";
  bar.addEventListener("change", show);
  one(bar, "button").addEventListener("click", () => print());
  copy.classList.add("handout");
  copy.prepend(bar);
  show();
  lookLikePaper();
  article.replaceWith(copy);
}
