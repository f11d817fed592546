// "Keep offline", on the page "Your work": the copy's size, its progress, and Remove.
import { onSite } from "../site/course.ts";
import { button, one, write } from "../site/page.ts";
import { BROKE_OFF, bytesIn, Copies, type List } from "./copy.ts";

type State = "none" | "keeping" | "ready" | "removing" | "error" | "unavailable";

const SITE = onSite("");
const NOT_KEPT = "The course is not kept here.";
const ALL_ELSE = "Everything else works while you are connected.";
const INSECURE = `A browser keeps a site offline only if it comes by https, and this one doesn't. ${ALL_ELSE}`;
const REFUSED = `This browser won't keep a site offline. A private window may be the cause. ${ALL_ELSE}`;
const LIVE = "This is a contributor's preview, which changes with every save, so it can't be kept.";

const sizeOf = (list: List) => `${Math.round(bytesIn(list) / 1e6)}\u00a0MB`;

function causeOf({ name, message }: Error): string {
  if (name === "QuotaExceededError") return "This browser has too little room for it.";
  if (name === "Error") return message; // one of ours
  return navigator.onLine ? BROKE_OFF : "You are offline.";
}

async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(SITE);
  return found?.scope === SITE ? found : undefined; // not that of another site above this one
}

/** Returns once it is at work, so that the very next page can come from the copy. */
async function install(): Promise<void> {
  const installed = await navigator.serviceWorker
    .register(onSite("service-worker.js"))
    .catch((error) => {
      throw error.name === "TypeError" ? error : new Error(REFUSED); // that one is the network's
    });
  const worker = installed.installing ?? installed.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function uninstall(): Promise<void> {
  await (await registration())?.unregister();
}

export class OfflinePanel {
  private readonly onKeep: () => void;
  private readonly status: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private readonly keepButton: HTMLElement;
  private readonly removeButton: HTMLElement;
  private readonly copies = new Copies(SITE);

  constructor(root: HTMLElement, onKeep: () => void) {
    this.onKeep = onKeep;
    this.status = one(root, "[role=status]");
    this.bar = one(root, "progress");
    this.keepButton = one(root, "[data-offline]");
    this.removeButton = button(root, "remove-offline");
    this.keepButton.addEventListener("click", () => this.keep());
    this.removeButton.addEventListener("click", () => this.remove());
    // Another tab may have kept or removed it meanwhile.
    document.addEventListener("visibilitychange", () => {
      const state = this.keepButton.dataset.state ?? "";
      if (["none", "ready", "error"].includes(state)) void this.look();
    });
    void this.look();
  }

  private show(state: State, words: string, canRemove = false): void {
    if (!canRemove && document.activeElement === this.removeButton) this.keepButton.focus();
    this.keepButton.dataset.state = state;
    this.keepButton.ariaDisabled = state === "none" || state === "error" ? null : "true";
    this.removeButton.hidden = !canRemove;
    this.bar.hidden = state !== "keeping";
    write(this.status, words);
  }

  /** Shows how things stand, unless the reader has acted meanwhile. */
  private async look(): Promise<void> {
    const before = this.keepButton.dataset.state;
    const [state, words, canRemove] = await this.standing().catch(
      () => ["unavailable", REFUSED] as const,
    );
    if (this.keepButton.dataset.state !== before) return;
    // Why a keep failed stays on show, as the reader may have been away when it did.
    if (before === "error" && state !== "ready") {
      this.show("error", this.status.textContent, canRemove);
    } else this.show(state, words, canRemove);
  }

  private async standing(): Promise<[State, string, canRemove?: boolean]> {
    if (!isSecureContext) return ["unavailable", INSECURE];
    const kept = (await registration()) && (await this.copies.keptList());
    if (kept) return ["ready", `The course is kept here, and takes ${sizeOf(kept)}.`, true];
    const list = await this.copies.newestList().catch(() => undefined);
    if (list === null) return ["unavailable", LIVE];
    const size = list ? ` It would take ${sizeOf(list)}, Python included.` : "";
    return ["none", NOT_KEPT + size, await this.copies.holdAny()];
  }

  private async keep(): Promise<void> {
    if (this.keepButton.ariaDisabled) return;
    this.bar.value = 0;
    this.show("keeping", "Keeping the course. Stay on this page.", true);
    this.onKeep();
    try {
      await this.copies.inTurn((stop) => this.download(stop));
      await this.look();
    } catch (error) {
      if ((error as Error).name !== "AbortError") {
        const words = `The course was not kept. ${causeOf(error as Error)}`;
        this.show("error", words, await this.copies.holdAny().catch(() => false));
      } else if (this.keepButton.dataset.state === "keeping") {
        this.show("none", NOT_KEPT); // another tab has removed it
      }
    }
  }

  private async download(stop: AbortSignal): Promise<void> {
    const list = await this.copies.newestList(stop);
    stop.throwIfAborted(); // the list may have come just before Remove
    if (!list) throw new Error(LIVE);
    write(this.status, `Keeping ${sizeOf(list)}. Stay on this page.`);
    await install();
    if (stop.aborted) return uninstall(); // Remove came too early to find it
    await this.copies.fill(list, stop, (share) => {
      this.bar.value = share;
    });
  }

  private async remove(): Promise<void> {
    this.show("removing", "Removing the copy.");
    try {
      await this.copies.remove();
      await uninstall();
      this.show("none", NOT_KEPT);
    } catch {
      await this.look();
    }
  }
}
