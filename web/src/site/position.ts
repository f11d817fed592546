// Where the reader is on a page: the title in the header, and the mark in the list of sections.
import { all, one } from "./page.ts";

/** A section is the present one once its heading is this far up the window. */
const READING_LINE = 0.25;

const targetOf = (hash: string) => document.getElementById(decodeURIComponent(hash.slice(1)));

/** Not every browser opens what is folded around a link's target. */
function unfoldTarget(): void {
  const target = document.querySelector(":target");
  const folds = all<HTMLDetailsElement>(document, "details:not([open]):has(:target)");
  for (const details of folds) details.open = true;
  if (folds.length) target?.scrollIntoView();
}

/** `onSection` is told each section that the reader comes to. */
export function followPosition(
  article: HTMLElement,
  onSection: (id: string, isLast: boolean) => void,
): void {
  const title = one(document, ".md-header__title");
  const heading = one(article, "h1");
  const links = all<HTMLAnchorElement>(document, ".md-nav--secondary a");
  const sections = [...new Set(links.map(({ hash }) => hash))];
  let present: string | undefined;

  function show(): void {
    const isTitleGone = heading.getBoundingClientRect().bottom < title.offsetHeight;
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
    const line = innerHeight * (isAtEnd ? 1 : READING_LINE);
    const reached = sections.filter((hash) => {
      const heading = targetOf(hash);
      return heading?.offsetParent && heading.getBoundingClientRect().top < line;
    });
    title.classList.toggle("md-header__title--active", isTitleGone);
    if (present === reached.at(-1)) return;
    present = reached.at(-1);
    for (const link of links) {
      link.classList.toggle("md-nav__link--passed", reached.includes(link.hash));
      link.classList.toggle("md-nav__link--active", link.hash === present);
    }
    if (present) onSection(present.slice(1), present === sections.at(-1));
  }

  addEventListener("scroll", show, { passive: true });
  addEventListener("hashchange", unfoldTarget);
  unfoldTarget();
  show();
}
