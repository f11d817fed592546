// Python's files: from the browser's own store if they came before, and otherwise from the site.
// An HTTP cache would not do, since many hosts call a file new whenever the site is deployed.
import { clear, createStore, get, set } from "idb-keyval";
import type { Start } from "./messages.ts";

interface Stored {
  address: string;
  content: Uint8Array<ArrayBuffer>;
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
  readonly names: string[];
  private readonly start: Start;
  private readonly onProgress: () => void;
  private total = 0;
  private received = 0;

  constructor(start: Start, onProgress: () => void) {
    this.start = start;
    this.onProgress = onProgress;
    this.names = Object.keys(start.files).filter(
      (name) => start.isWhole || !name.endsWith("-rest"),
    );
    for (const name of this.names) this.total += start.files[name]?.[1] ?? 0;
  }

  get share(): number {
    return this.received / this.total;
  }

  private count(bytes: number): void {
    this.received += bytes;
    this.onProgress();
  }

  private async fetched(address: string): Promise<Stored["content"]> {
    const response = await fetch(address, { cache: this.start.isRetry ? "reload" : "default" });
    const counting = new TransformStream<Uint8Array>({
      transform: (part, out) => {
        if (response.ok) this.count(part.length);
        out.enqueue(part);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counting)).arrayBuffer());
  }

  private async file(name: string): Promise<Stored["content"]> {
    const [address = "", bytes = 0] = this.start.files[name] ?? [];
    const stored = await optional(() => get<Stored>(name, STORE));
    if (stored?.address === address) {
      this.count(bytes);
      return stored.content;
    }
    const content = await this.fetched(address);
    if (content.length !== bytes) throw new Error(`${address} is not whole`);
    void optional(() => set(name, { address, content } satisfies Stored, STORE));
    return content;
  }

  /** All at once, by name. */
  async files(names: string[]): Promise<Map<string, Stored["content"]>> {
    return new Map(await Promise.all(names.map(async (n) => [n, await this.file(n)] as const)));
  }

  async forget(): Promise<void> {
    await optional(() => clear(STORE));
  }
}
