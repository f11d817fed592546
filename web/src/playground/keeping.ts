// Keeps the open table for as long as its tab lives. Session storage does that, but holds little. So
// a large table goes in the browser's cache, encrypted with a key that only session storage has.
import type { Moved, OpenTable, Picks } from "./reading.ts";

const VERSION = 1;
const KEY = "decision-boundaries:table";
const CONTENT_KEY = `${KEY}:content`;
const CACHE = "decision-boundaries-tables";
const MOST_IN_SESSION = 2e6;
/** No tab can tell that another has closed, so what has lain unused for this long is swept up. */
const STALE_MS = 7 * 24 * 3600 * 1000;

interface Seal {
  address: string;
  key: number[];
  iv: number[];
}

interface Kept {
  version: number;
  name: string;
  picks: Picks;
  slice?: Moved;
  isOnShow: boolean;
  /** Absent if the content is in session storage. */
  seal?: Seal | undefined;
}

const random = (bytes: number) => [...crypto.getRandomValues(new Uint8Array(bytes))];

async function cipher(way: "encrypt" | "decrypt", { key, iv }: Seal, bytes: BufferSource) {
  const name = "AES-GCM";
  const secret = await crypto.subtle.importKey("raw", Uint8Array.from(key), name, false, [way]);
  return crypto.subtle[way]({ name, iv: Uint8Array.from(iv) }, secret, bytes);
}

async function stow({ address }: Seal, sealed: ArrayBuffer): Promise<void> {
  const headers = { "last-used": String(Date.now()) };
  await (await caches.open(CACHE)).put(address, new Response(sealed, { headers }));
}

async function sealed(content: string): Promise<Seal> {
  const address = new URL(`kept-${crypto.randomUUID()}`, location.href).href;
  const seal = { address, key: random(32), iv: random(12) };
  await stow(seal, await cipher("encrypt", seal, new TextEncoder().encode(content)));
  return seal;
}

async function unsealed(seal: Seal): Promise<string | undefined> {
  const found = await caches.match(seal.address, { cacheName: CACHE });
  if (!found) return undefined;
  const bytes = await found.arrayBuffer();
  stow(seal, bytes).catch(() => {}); // it only marks the table as still in use
  return new TextDecoder().decode(await cipher("decrypt", seal, bytes));
}

async function sweep(replaced?: Seal): Promise<void> {
  if (!("caches" in globalThis && (await caches.has(CACHE)))) return;
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    const lastUsed = Number((await cache.match(request))?.headers.get("last-used"));
    const isStale = Date.now() - lastUsed > STALE_MS;
    if (isStale || request.url === replaced?.address) await cache.delete(request);
  }
}

function load(): Kept | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return kept.version === VERSION ? kept : undefined;
  } catch {
    return undefined;
  }
}

export class Keeper {
  kept = load();
  /** One at a time, so that the record is never about another table than the content. */
  private writing: Promise<unknown>;

  constructor() {
    this.writing = sweep().catch(() => {});
  }

  /** Nothing, if the browser has thrown it away. */
  async content(): Promise<string | undefined> {
    const seal = this.kept?.seal;
    if (seal) return unsealed(seal).catch(() => undefined);
    return sessionStorage.getItem(CONTENT_KEY) ?? undefined;
  }

  /** Replaces what was kept. Returns whether this table will outlast the page. */
  keep(table: OpenTable): Promise<boolean> {
    const written = this.writing.then(() => this.write(table));
    this.writing = written.catch(() => {});
    return written.then(
      () => true,
      () => false,
    );
  }

  private async write({ name, content, picks, slice }: OpenTable): Promise<void> {
    const sweeping = sweep(this.forget()).catch(() => {});
    // Over plain http there is no cache and no cipher, and session storage takes what it can.
    const needsSeal = content.length > MOST_IN_SESSION && isSecureContext;
    const seal = needsSeal ? await sweeping.then(() => sealed(content)) : undefined;
    if (!seal) sessionStorage.setItem(CONTENT_KEY, content);
    this.kept = { version: VERSION, name, picks, slice, isOnShow: true, seal };
    sessionStorage.setItem(KEY, JSON.stringify(this.kept));
    await sweeping;
  }

  /** Returns the seal of what was kept, if it had one. */
  private forget(): Seal | undefined {
    const seal = this.kept?.seal;
    this.kept = undefined;
    sessionStorage.removeItem(KEY);
    sessionStorage.removeItem(CONTENT_KEY);
    return seal;
  }

  note(change: Partial<Pick<Kept, "picks" | "slice" | "isOnShow">>): void {
    const noted = this.writing.then(() => {
      if (this.kept) sessionStorage.setItem(KEY, JSON.stringify(Object.assign(this.kept, change)));
    });
    this.writing = noted.catch(() => {});
  }
}
