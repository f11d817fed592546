// Answers from the kept copy when the network can't. Only "Keep offline" installs this.
import { Copies } from "./copy.ts";

/** The little that is used of types that can't be loaded beside the page's. */
interface Handled extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

const site = registration.scope;
const copies = new Copies(site);
const PATIENCE_MS = 5000;
/** These have names that change with their contents, so a kept one is never stale. */
const NAMED_BY_CONTENT = `${site}assets/course/`;

const kept = (address: string) => copies.kept(address.replace(/(index\.html)?([?#].*)?$/, ""));

async function whenUnreachable(request: Request): Promise<Response> {
  const found = await kept(request.url);
  if (found || request.mode !== "navigate") return found ?? Response.error();
  if (await kept(`${request.url}/`)) return Response.redirect(`${request.url}/`);
  return (await kept(`${site}404.html`)) ?? Response.error();
}

async function fromNetwork(request: Request): Promise<Response> {
  const fresh = request.mode === "navigate" ? { cache: "no-cache" as const } : undefined;
  const response = await fetch(request, fresh).catch(() => undefined);
  if (!response) return whenUnreachable(request);
  return (response.status >= 500 && (await kept(request.url))) || response;
}

/** Whether the last page had to come from the copy because the server said nothing. */
let isSilent = false;

async function answer(request: Request): Promise<Response> {
  const isPage = request.mode === "navigate";
  const found = await kept(request.url);
  if (found && !isPage && (isSilent || request.url.startsWith(NAMED_BY_CONTENT))) return found;
  if (!found) return fromNetwork(request);
  const tooLate = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, found));
  const response = await Promise.race([fromNetwork(request), tooLate]);
  if (isPage) isSilent = response === found;
  return response;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => (event as Handled).waitUntil(clients.claim()));
addEventListener("fetch", (given) => {
  const event = given as Handled;
  const { url, method, cache, mode } = event.request;
  if (!url.startsWith(site) || method !== "GET" || cache === "no-store") return;
  const answered = answer(event.request);
  event.respondWith(answered);
  // One that fails is taken up again at the next page.
  if (mode === "navigate") event.waitUntil(answered.then(() => copies.update()).catch(() => {}));
});
