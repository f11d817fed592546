// A Python in a worker: started on demand, given one job at a time, replaced when stuck.
import {
  type FromWorker,
  type Loading,
  type Needs,
  NOT_LOADED,
  REFUSED,
  type Reply,
  type Request,
  STOPPED,
} from "./messages.ts";

const RUN_SECONDS = 15;
const STALL_SECONDS = 40;
/** A download that has been silent for this long is not waited for by whoever asks next. */
const SILENCE_SECONDS = 3;
const NEVER_STARTED = { error: STOPPED, neverRan: true };
const TOO_LONG = `Stopped after ${RUN_SECONDS} seconds. Does a loop never end?`;

/** Gets the share of Python that has loaded, and then null. */
export type Progress = (share: number | null) => void;

export interface Options {
  progress?: Progress;
  print?: (text: string) => void;
  /** The job is about to run again from its start. */
  restart?: () => void;
  signal?: AbortSignal;
  /** For the course's own code, which may take as long as it needs. */
  trusted?: boolean;
}

interface Job extends Options {
  request: Request;
  resolve: (reply: Reply) => void;
}

export class Interpreter {
  private readonly startWorker: (needs: Needs) => Worker;
  private readonly whyMissing: () => Promise<string | undefined>;
  private worker: Worker | undefined;
  private isReady = false;
  private failedToLoad = false;
  private isWhole = false;
  private loading: Loading = { loaded: 0 };
  private lastHeard = 0;
  private isSuspect = false;
  private running: Job | undefined;
  private waiting = new Set<Job>();
  private readonly watchers = new Set<Progress>();
  private deadline: ReturnType<typeof setTimeout> | undefined;

  /** `whyMissing` finds out why Python's files did not come, if the server will tell. */
  constructor(
    startWorker: (needs: Needs) => Worker,
    whyMissing: () => Promise<string | undefined>,
  ) {
    this.startWorker = startWorker;
    this.whyMissing = whyMissing;
  }

  async ask(request: Request, options: Options): Promise<Reply> {
    const reply = await this.enqueue(request, options);
    if (reply.error !== NOT_LOADED) return reply;
    return { ...reply, error: (await this.whyMissing()) ?? NOT_LOADED };
  }

  private enqueue(request: Request, options: Options): Promise<Reply> {
    if (options.signal?.aborted) return Promise.resolve(NEVER_STARTED);
    return new Promise((resolve) => {
      const job: Job = { ...options, request, resolve };
      options.signal?.addEventListener("abort", () => {
        if (job === this.running) this.settle({ error: STOPPED, spent: true });
        else this.finish(job, NEVER_STARTED);
      });
      this.waiting.add(job);
      this.warm(options.progress);
      this.startNextJob();
    });
  }

  /** Starts loading Python, if it isn't there yet, or starts again if its download has stalled. */
  warm(progress?: Progress): void {
    if (this.isReady) return;
    if (progress) this.watchers.add(progress);
    if (this.hasStalled) {
      this.failedToLoad = true; // or the cache could join the new download to the dead one
      this.discardWorker();
    }
    if (this.worker) return;
    this.isSuspect = false;
    this.worker = this.startWorker({ isRetry: this.failedToLoad, isWhole: this.isWhole });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = ({ message }) => {
      // There is a message only if the worker's script came, and then failed.
      if (!this.running) this.settle({ error: message ? REFUSED : NOT_LOADED, spent: true });
    };
    this.noteLoaded({ loaded: 0 });
  }

  private get hasStalled(): boolean {
    if (!this.worker || this.loading.loaded === 1) return false;
    const isSilent = Date.now() - this.lastHeard > SILENCE_SECONDS * 1000;
    return this.isSuspect || (isSilent && !this.loading.isBusy);
  }

  /** Warms Python on a hint that it will be wanted, which is too little reason to try again. */
  anticipate(progress: Progress): void {
    if (!this.worker && !this.failedToLoad) this.warm(progress);
  }

  /** The reader has stopped waiting. Unless this download ends first, the next job starts anew. */
  suspectStall(): void {
    this.isSuspect = true;
  }

  private noteLoaded(loading: Loading): void {
    this.loading = loading;
    this.lastHeard = Date.now();
    this.giveUpAfter(STALL_SECONDS, loading.isBusy || loading.loaded === 1 ? REFUSED : NOT_LOADED);
    this.report(loading.loaded);
  }

  private receive(message: FromWorker): void {
    if ("printed" in message) this.running?.print?.(message.printed);
    else if ("reply" in message) this.settle(message.reply);
    else if ("loaded" in message) this.noteLoaded(message);
    else if ("needsRest" in message) this.runAgainWhole();
    else {
      clearTimeout(this.deadline);
      this.isReady = true;
      this.report(null);
      this.startNextJob();
    }
  }

  /** An import can't wait for a download, so its job goes to a new Python that has everything. */
  private runAgainWhole(): void {
    const job = this.running;
    if (!job) return;
    this.running = undefined;
    this.isWhole = true;
    this.discardWorker();
    this.waiting = new Set([job, ...this.waiting]);
    job.restart?.();
    this.startNextJob();
  }

  private startNextJob(): void {
    const [job] = this.waiting;
    if (!job || this.running) return;
    if (!this.isReady) {
      this.warm(job.progress);
      return;
    }
    this.waiting.delete(job);
    this.running = job;
    if (!job.trusted) this.giveUpAfter(RUN_SECONDS, TOO_LONG);
    this.worker?.postMessage(job.request);
  }

  /** Ends the job in hand or, if Python never started, all that were waiting for it. */
  private settle(reply: Reply): void {
    clearTimeout(this.deadline);
    this.report(null);
    this.failedToLoad = !this.isReady;
    if (this.failedToLoad) {
      const error = reply.error ?? NOT_LOADED;
      for (const job of this.waiting) this.finish(job, { error, neverRan: true });
      this.isWhole = false; // offline, most code can still run without the rest
    }
    this.running?.resolve(reply);
    this.running = undefined;
    if (reply.spent) this.discardWorker();
    this.startNextJob();
  }

  private finish(job: Job, reply: Reply): void {
    this.waiting.delete(job);
    job.resolve(reply);
  }

  private discardWorker(): void {
    if (this.worker) {
      // Ended in the middle of NumPy, it may raise an error later, which is not its successor's.
      this.worker.onerror = (event) => event.preventDefault();
      this.worker.onmessage = null;
      this.worker.terminate();
    }
    this.worker = undefined;
    this.isReady = false;
  }

  private giveUpAfter(seconds: number, error: string): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.settle({ error, spent: true }), seconds * 1000);
  }

  private report(share: number | null): void {
    for (const watcher of this.watchers) watcher(share);
    if (share === null) this.watchers.clear();
  }
}
