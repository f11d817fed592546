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
