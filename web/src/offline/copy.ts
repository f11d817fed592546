// The copy of the site that a reader keeps. Each version has a cache of its own, and counts only
// once its list is in it, which goes in last. So an update that breaks off harms nothing.

/** From lessonkit/site/offline.py: each file's checksum and size, by its address on the site. */
export interface List {
  version: string;
  files: Record<string, [integrity: string, bytes: number]>;
}

const AT_ONCE = 6;
const STALL_SECONDS = 120;

export const bytesIn = ({ files }: List) =>
  Object.values(files).reduce((sum, [, bytes]) => sum + bytes, 0);

/** The service worker leaves a request alone if it is made this way. */
async function fromServer(url: URL, integrity = ""): Promise<Response> {
  const signal = AbortSignal.timeout(STALL_SECONDS * 1000);
  const response = await fetch(url, { cache: "no-store", integrity, signal });
  if (!response.ok) throw new Error(`The server gave error ${response.status}.`);
  // Only the type is kept: a browser won't show a page that says it came by a redirect.
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(await response.blob(), { headers });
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

  /** The newest that is whole. */
  async cache(): Promise<Cache | undefined> {
    for (const cacheName of (await this.names()).reverse()) {
      if (await caches.match(this.listAddress, { cacheName })) return caches.open(cacheName);
    }
    return undefined;
  }

  async keptList(): Promise<List | undefined> {
    return (await (await this.cache())?.match(this.listAddress))?.json();
  }

  /** It is empty under `mkdocs serve`, whose pages change with every save. */
  private async newestVersion(): Promise<string> {
    return (await fromServer(new URL("offline/version.txt", this.site))).text();
  }

  /** There is none under `mkdocs serve`. */
  async newestList(): Promise<List | null> {
    return (await fromServer(this.listAddress)).json();
  }

  /** `report` gets the share that is done. Files that came before are not fetched again. */
  keep(list: List, report: (share: number) => void): Promise<void> {
    return this.alone(() => this.fill(list, report));
  }

  /** Brings a kept copy up to date. The list is long, so it is fetched only if it has changed. */
  async update(): Promise<void> {
    const version = await this.newestVersion();
    await this.alone(async () => {
      const old = await this.keptList();
      if (!old || old.version === version) return;
      const list = await this.newestList();
      await (list ? this.fill(list, () => {}) : this.removeAllBut(""));
    });
  }

  /** Whether there is anything to remove, even half a copy. */
  async holdAny(): Promise<boolean> {
    return (await this.names()).length > 0;
  }

  remove(): Promise<void> {
    return this.alone(() => this.removeAllBut(""));
  }

  /** Tabs and the service worker take turns. */
  private async alone(work: () => Promise<void>): Promise<void> {
    await navigator.locks.request(this.prefix, work);
  }

  private async removeAllBut(kept: string): Promise<void> {
    for (const name of await this.names()) if (name !== kept) await caches.delete(name);
  }

  private async fill(list: List, report: (share: number) => void): Promise<void> {
    const [old, oldCache] = [await this.keptList(), await this.cache()];
    if (old?.version === list.version) return;
    const cache = await caches.open(this.prefix + list.version);
    const waiting = Object.entries(list.files);
    const total = bytesIn(list);
    let done = 0;
    const takeTurns = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [path, [integrity, bytes]] = next;
        const url = new URL(path, this.site);
        if (!(await cache.match(url))) {
          const same = old?.files[path]?.[0] === integrity && (await oldCache?.match(url));
          await cache.put(url, same || (await fromServer(url, isPage(url) ? "" : integrity)));
        }
        done += bytes;
        report(done / total);
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns));
    if ((await this.newestVersion()) !== list.version) {
      await caches.delete(this.prefix + list.version);
      throw new Error("The course was updated meanwhile.");
    }
    for (const end of ends) if (end.status === "rejected") throw end.reason;
    await cache.put(this.listAddress, new Response(JSON.stringify(list)));
    await this.removeAllBut(this.prefix + list.version);
  }
}

/** Some hosts add to each page, so its checksum can't be relied on. */
const isPage = ({ pathname }: URL) => /(\/|\.html)$/.test(pathname);
