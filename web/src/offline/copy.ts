// The copy of the site that a reader keeps. Each version has a cache of its own, and counts only
// once its list is in it, which goes in last. So an update that breaks off harms nothing.

/** From lessonkit/site/offline.py: each file's checksum and size, by its address on the site. */
export interface List {
  version: string;
  files: Record<string, [checksum: string, bytes: number]>;
}

const AT_ONCE = 6;
const STALL_SECONDS = 40;
export const BROKE_OFF = "A download broke off, or came damaged.";

export const bytesIn = ({ files }: List) =>
  Object.values(files).reduce((sum, [, bytes]) => sum + bytes, 0);

/** Some hosts add to each page, so its checksum can't be relied on. */
const isPage = ({ pathname }: URL) => /(\/|\.html)$/.test(pathname);

async function checksumOf(file: Blob): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** It gives up only once nothing has come for a while. The service worker leaves it alone. */
async function fromServer(url: URL, stop?: AbortSignal): Promise<Blob> {
  stop?.throwIfAborted();
  const attempt = new AbortController();
  stop?.addEventListener("abort", () => attempt.abort());
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(new Error(BROKE_OFF)), STALL_SECONDS * 1000);
  };
  const watching = new TransformStream({
    transform(part, out) {
      wait();
      out.enqueue(part);
    },
  });
  try {
    wait();
    const { ok, status, body, headers } = await fetch(url, {
      cache: "no-store",
      signal: attempt.signal,
    });
    if (!ok) throw new Error(`The server gave error ${status}.`);
    return await new Response(body?.pipeThrough(watching), { headers }).blob();
  } finally {
    clearTimeout(timer);
  }
}

export class Copies {
  private readonly site: string;
  private readonly prefix: string;
  private readonly listAddress: URL;

  /** `site` is the address of its home page. */
  constructor(site: string) {
    this.site = site;
    this.prefix = `decision-boundaries-offline ${site} `;
    this.listAddress = new URL("offline/files.json", site);
  }

  private async names(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(this.prefix));
  }

  /**
   * From a whole copy. It opens no cache, as that would make a removed one anew. It tries the
   * oldest first: if an update takes that away meanwhile, the next is whole by then.
   */
  async kept(address: string | URL): Promise<Response | undefined> {
    for (const cacheName of await this.names()) {
      const isWhole = await caches.match(this.listAddress, { cacheName });
      const found = isWhole && (await caches.match(address, { cacheName }));
      if (found) return found;
    }
    return undefined;
  }

  async keptList(): Promise<List | undefined> {
    return (await this.kept(this.listAddress))?.json();
  }

  /** It is empty under `mkdocs serve`, whose pages change with every save. */
  private async newestVersion(stop?: AbortSignal): Promise<string> {
    return (await fromServer(new URL("offline/version.txt", this.site), stop)).text();
  }

  /** There is none under `mkdocs serve`. */
  async newestList(stop?: AbortSignal): Promise<List | null> {
    return JSON.parse(await (await fromServer(this.listAddress, stop)).text());
  }

  /** Brings a kept copy up to date. The list is long, so it is fetched only if it has changed. */
  async update(): Promise<void> {
    const version = await this.newestVersion();
    await this.inTurn(async (stop) => {
      const old = await this.keptList();
      if (!old || old.version === version) return;
      const list = await this.newestList(stop);
      await (list ? this.fill(list, stop) : this.removeAllBut(""));
    });
  }

  /** Whether there is anything to remove, even half a copy. */
  async holdAny(): Promise<boolean> {
    return (await this.names()).length > 0;
  }

  /** It waits for nobody. Each `inTurn`, at work or still waiting, ends with an AbortError. */
  async remove(): Promise<void> {
    await navigator.locks.request(this.prefix, { steal: true }, () => this.removeAllBut(""));
  }

  /** Tabs and the service worker take turns. Meanwhile they share the lock that `remove` steals. */
  async inTurn(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
    const removal = new AbortController();
    const { signal } = removal;
    const takeTurn = () =>
      navigator.locks.request(`${this.prefix}turn`, { signal }, () =>
        // The work may have opened a cache before it heard of the removal.
        work(signal).finally(() => signal.aborted && this.removeAllBut("")),
      );
    await navigator.locks
      .request(this.prefix, { mode: "shared" }, takeTurn)
      .finally(() => removal.abort());
  }

  private async removeAllBut(kept: string): Promise<void> {
    for (const name of await this.names()) if (name !== kept) await caches.delete(name);
  }

  /** From any copy that has these very bytes, whole or not, and otherwise from the server. */
  private async file(url: URL, checksum: string, stop: AbortSignal): Promise<Response> {
    for (const cacheName of await this.names()) {
      const found = await caches.match(url, { cacheName });
      if (found?.headers.get("checksum") === checksum) return found;
    }
    const content = await fromServer(url, stop);
    if (!isPage(url) && (await checksumOf(content)) !== checksum) throw new Error(BROKE_OFF);
    return new Response(content, { headers: { checksum } });
  }

  /** Call this `inTurn`. `report` gets the share that is done. */
  async fill(list: List, stop: AbortSignal, report?: (share: number) => void): Promise<void> {
    if ((await this.keptList())?.version === list.version) return; // another tab was first
    const cache = await caches.open(this.prefix + list.version);
    const waiting = Object.entries(list.files);
    const total = bytesIn(list);
    let done = 0;
    const fetchOneByOne = async () => {
      for (let next = waiting.pop(); next && !stop.aborted; next = waiting.pop()) {
        const [path, [checksum, bytes]] = next;
        const url = new URL(path, this.site);
        if (!(await cache.match(url))) await cache.put(url, await this.file(url, checksum, stop));
        done += bytes;
        report?.(done / total);
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchOneByOne));
    if ((await this.newestVersion(stop)) !== list.version) {
      await caches.delete(this.prefix + list.version); // its pages may be of either version
      throw new Error("The course was updated meanwhile.");
    }
    for (const end of ends) if (end.status === "rejected") throw end.reason;
    await cache.put(this.listAddress, new Response(JSON.stringify(list)));
    await this.removeAllBut(this.prefix + list.version);
  }
}
