import { copy } from "./copy.ts";

for (const example of document.querySelectorAll<HTMLElement>("[data-example]")) {
  const download = example.querySelector<HTMLAnchorElement>("a[download]");
  const status = example.querySelector("[role=status]");
  if (!download || !status) continue;
  example.querySelector("[data-action=copy]")?.addEventListener("click", () => {
    const script = fetch(download.href).then((response) => {
      if (!response.ok) throw new Error(response.statusText);
      return response.text();
    });
    void copy(script, status);
  });
}
