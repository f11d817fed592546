// Python's files: from the browser's own store if they came before, and otherwise from the site.
// An HTTP cache would not do, since many hosts call a file new whenever the site is deployed.
import { clear, createStore, get, set } from "idb-keyval";
import type { Loading, Start } from "./messages.ts";

type Bytes = Uint8Array<ArrayBuffer>;
export type Packs = Map<string, Bytes>;

interface Stored {
  address: string;
  content: Bytes;
}

/** One for each site, with one file of each name, so a newer file replaces the older. */
const STORE = createStore(`decision-boundaries:python:${new URL(".", location.href)}`, "files");

/** Storage may be blocked or full, and then the file is just fetched again. */
async function optional<T>(act: () => Promise<T>): Promise<T | undefined> {
  try {
    return await act();
  } catch {
    return undefined;
  }
}

export class Downloads {
  hasFailed = false;
  private readonly start: Start;
  private readonly tell: (now: Loading) => void;
  private readonly names: string[];
  private total = 0;
  private received = 0;
  private isBusy = false;

  constructor(start: Start, tell: (now: Loading) => void) {
    this.start = start;
    this.tell = tell;
    this.names = Object.keys(start.files).filter(
      (name) => start.isWhole || !name.endsWith("-rest"),
    );
    for (const name of this.names) this.total += start.files[name]?.[1] ?? 0;
  }

  private report(moreBytes = 0): void {
    this.received += moreBytes;
    this.tell({ loaded: this.received / this.total, isBusy: this.isBusy });
  }

  private async fetched(address: string): Promise<Bytes> {
    const response = await fetch(address, { cache: this.start.isRetry ? "reload" : "default" });
    const counting = new TransformStream<Uint8Array>({
      transform: (part, out) => {
        this.report(part.length);
        out.enqueue(part);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counting)).arrayBuffer());
  }

  private async file(name: string): Promise<Bytes> {
    const [address = "", bytes = 0] = this.start.files[name] ?? [];
    const stored = await optional(() => get<Stored>(name, STORE));
    if (stored?.address === address) {
      this.report(bytes);
      return stored.content;
    }
    const content = await this.fetched(address).catch(() => undefined);
    if (content?.length !== bytes) {
      this.hasFailed = true;
      throw new Error(`${address} did not come whole`);
    }
    void optional(() => set(name, { address, content } satisfies Stored, STORE));
    return content;
  }

  /** Those whose names match, all at once. */
  async files(wanted: RegExp): Promise<Packs> {
    const names = this.names.filter((name) => wanted.test(name));
    return new Map(await Promise.all(names.map(async (n) => [n, await this.file(n)] as const)));
  }

  /** The same, with some work done meanwhile. */
  during<T>(wanted: RegExp, work: () => Promise<T>): Promise<[Packs, T]> {
    const coming = this.files(wanted);
    this.isBusy = true;
    this.report();
    const working = work().finally(() => {
      this.isBusy = false;
      this.report();
    });
    return Promise.all([coming, working]);
  }

  async forget(): Promise<void> {
    await optional(() => clear(STORE));
  }
}
