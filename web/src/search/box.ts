// The header's search box: opening, closing and its keys. The rest is fetched when it first opens.
import { onSite } from "../site/course.ts";
import { fetchText, whyNotImported } from "../site/fetching.ts";
import { all, one, write } from "../site/page.ts";

/** If it fails, the error's message is for the reader. */
async function load(root: HTMLElement): Promise<(query: string) => void> {
  const code = import("./results.ts").catch(async () => {
    throw new Error(await whyNotImported());
  });
  const [{ resultsIn }, index] = await Promise.all([code, fetchText(onSite("search/index.json"))]);
  return resultsIn(root, JSON.parse(index));
}

function isTyping({ target }: Event): boolean {
  const fields = "textarea, select, [contenteditable], input:not([type=radio], [type=range])";
  return target instanceof Element && target.matches(fields);
}

export function setUpSearch(root: HTMLElement): void {
  const toggle = one<HTMLInputElement>(document, "#__search"); // Material's styles follow this
  const opener = one(document, ".md-header__button[for=__search]");
  const form = one<HTMLFormElement>(root, "form");
  const input = one<HTMLInputElement>(root, "input");
  const status = one(root, "[role=status]");
  const links = () => all(root, "a");
  let cameFrom: HTMLElement | undefined;
  let loading: ReturnType<typeof load> | undefined;

  async function update(): Promise<void> {
    if (!loading) write(status, "Loading search…");
    loading ??= load(root);
    const show = await loading.catch((error: Error) => {
      loading = undefined; // so that the next key tries again
      write(status, `Search could not be loaded. ${error.message}`);
    });
    show?.(input.value);
  }

  function setOpen(isOpen: boolean): void {
    toggle.checked = isOpen;
    opener.ariaExpanded = String(isOpen);
  }

  function open(): void {
    setOpen(true);
    input.focus();
    update();
  }

  function leave(): void {
    setOpen(false);
    input.blur();
    (cameFrom ?? opener).focus({ preventScroll: true }); // only a narrow screen shows the opener
    cameFrom = undefined;
  }

  toggle.addEventListener("change", () => setOpen(toggle.checked));
  opener.addEventListener("click", open);
  one(form, "[for=__search]").addEventListener("click", leave);
  input.addEventListener("focus", open);
  input.addEventListener("input", open);
  form.addEventListener("reset", () => {
    input.value = "";
    open();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    root.querySelector<HTMLElement>(".md-search-result__link")?.click();
  });
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) setOpen(false);
  });
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Node) || root.contains(target)) return;
    setOpen(false);
    cameFrom = undefined;
  });
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    if (event.key === "/" && !isTyping(event)) {
      cameFrom = document.querySelector<HTMLElement>("main :focus") ?? undefined;
      open();
      input.select();
    } else if (toggle.checked && event.key === "Escape") {
      leave();
    } else if (toggle.checked && ["ArrowDown", "ArrowUp"].includes(event.key)) {
      const stops = [input, ...links()];
      const now = stops.indexOf(document.activeElement as HTMLElement);
      stops.at((now + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
    } else {
      if (toggle.checked && /^(.|Backspace)$/u.test(event.key)) input.focus(); // typing goes on
      return;
    }
    event.preventDefault();
  });
  if (document.activeElement === input) open(); // the reader was quicker than this script
}
