// Runs code for one example or exercise: its progress, its output, Stop and Reset.
import { button, create, one } from "../site/page.ts";
import type { Progress } from "./interpreter.ts";
import { type Reply, type Request, STOPPED } from "./messages.ts";
import { python } from "./python.ts";

const RESTING_MS = 400;

/** Typing shows intent, as does resting on the button or in the editor. Passing over does not. */
function onIntent(root: HTMLElement, start: HTMLElement, callback: () => void): void {
  let resting: ReturnType<typeof setTimeout>;
  const leave = () => clearTimeout(resting);
  const rest = () => {
    leave();
    resting = setTimeout(callback, RESTING_MS);
  };
  start.addEventListener("mousemove", ({ movementX, movementY }) => {
    if (movementX || movementY) rest();
  });
  start.addEventListener("mouseleave", leave);
  root.addEventListener("focusin", ({ target }) => {
    if (target === start || target instanceof HTMLTextAreaElement) rest();
  });
  root.addEventListener("focusout", leave);
  root.addEventListener("input", callback);
}

export class Console {
  private readonly root: HTMLElement;
  private readonly start: HTMLElement;
  private readonly status: HTMLElement;
  private current: AbortController | undefined;

  /** `start` is the button that runs the code. */
  constructor(root: HTMLElement, start: HTMLElement) {
    this.root = root;
    this.start = start;
    this.status = one(root, "[role=status]:not(.shared)");
    button(root, "stop").addEventListener("click", () => {
      this.current?.abort();
      python.suspectStall();
      start.focus();
    });
    button(root, "reset").addEventListener("click", () => this.abandon());
    onIntent(root, start, () => python.anticipate(this.progress));
  }

  /** Ends the run in hand, if there is one, and shows nothing more of it. */
  abandon(): void {
    this.current?.abort();
    this.current = undefined;
  }

  readonly progress: Progress = (share) => {
    let bar = this.status.querySelector("progress");
    if (share === null) {
      if (bar) this.status.replaceChildren();
      return;
    }
    if (!bar) {
      if (this.status.textContent) return; // a message matters more
      bar = document.createElement("progress");
      bar.ariaLabel = "Loading Python";
      this.status.classList.remove("quiet");
      this.status.replaceChildren("Loading Python ", bar);
    }
    bar.value = share;
  };

  /**
   * Gives nothing if a newer run, or Reset, has taken over. `onOutput` is called whenever this
   * run's output is put on show.
   */
  async run(
    prepare: (stop: AbortSignal) => Promise<Request>,
    onOutput?: () => void,
  ): Promise<Reply | undefined> {
    this.abandon();
    const mine = new AbortController();
    this.current = mine;
    this.root.dataset.state = "running";
    this.status.replaceChildren();
    python.warm(this.progress);

    // The old output stays until there is new, so a quick run moves nothing.
    const output = one(this.root, "[data-output]");
    let printed = "";
    let frame = 0;
    const show = () => {
      output.textContent = printed.trimEnd();
      onOutput?.();
    };
    const print = (text: string) => {
      printed += text;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        if (this.current === mine) show();
      });
    };
    const restart = () => {
      printed = "";
    };
    const { signal } = mine;
    const reply = await prepare(signal).then(
      (request) => python.ask(request, { progress: this.progress, print, restart, signal }),
      (error): Reply => ({ error: signal.aborted ? STOPPED : error.message, neverRan: true }),
    );
    if (this.current !== mine) return undefined;
    this.current = undefined;
    if (document.activeElement === button(this.root, "stop")) this.start.focus(); // Stop is going
    show();
    if (reply.error) {
      output.append(create("span", reply.error, "error"));
      output.scrollTop = output.scrollHeight;
    }
    return reply;
  }
}
