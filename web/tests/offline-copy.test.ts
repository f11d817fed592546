import assert from "node:assert/strict";
import { test } from "node:test";
import { Copies } from "../src/offline/copy.ts";

const SITE = "https://example.org/course/";

test("reading a copy while it is being removed leaves nothing behind", async () => {
  const names = new Set([`decision-boundaries-offline ${SITE} 1`]);
  const caches = {
    keys: async () => [...names],
    async open(name: string) {
      names.add(name); // as a browser does
      return { match: async () => undefined };
    },
    // The copy goes just after its first answer.
    match: async (_: unknown, { cacheName }: { cacheName: string }) =>
      names.delete(cacheName) ? new Response("{}") : undefined,
  };
  Object.assign(globalThis, { caches });
  const copies = new Copies(SITE);
  assert.equal(await copies.kept(`${SITE}work/`), undefined);
  assert.equal(await copies.holdAny(), false);
});

test("a copy is still found while an update takes its place", async () => {
  const [old, next] = [1, 2].map((version) => `decision-boundaries-offline ${SITE} ${version}`);
  for (const answersBeforeSwap of [0, 1, 2, 3]) {
    let answers = 0;
    const caches = {
      keys: async () => [old, next],
      async match(_: unknown, { cacheName }: { cacheName: string }) {
        const whole = answers++ < answersBeforeSwap ? old : next;
        return cacheName === whole ? new Response("{}") : undefined;
      },
    };
    Object.assign(globalThis, { caches });
    assert.ok(await new Copies(SITE).kept(`${SITE}work/`), `after ${answersBeforeSwap} answers`);
  }
});
