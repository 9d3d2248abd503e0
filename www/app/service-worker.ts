// Lets the page open with no network, and receives the images that are shared to it.
//
// The page is one file, and every visit asks the host for it first. So a new version arrives at the
// next visit, a page that is open never changes, and the kept copy serves only while the host cannot.

import { CACHE_NAME, PAGE, SHARED_FORM } from "./cache.js";

/** TypeScript's own types for a service worker cannot stand beside those for the DOM. */
interface WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  addEventListener(type: "install" | "fetch", listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

/** After this long, a visit gets the kept copy. The download goes on, for the next visit. */
const PATIENCE_MS = 3000;

const pathOf = (address: string): string => new URL(address, location.href).pathname;

async function keep(name: string, response: Response): Promise<void> {
  await (await caches.open(CACHE_NAME)).put(name, response);
}

/** Resolves once the whole page has arrived. */
async function download(request: Request | string): Promise<Response> {
  // The browser's own cache must ask the host too, or it could hold an old version for days.
  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok) return response;
  // A visit refuses a response that came through a redirect, and this copy has forgotten that.
  const page = new Response(await response.blob(), response);
  // A full disk is no reason to withhold the page.
  await keep(PAGE, page.clone()).catch(() => {});
  return page;
}

async function openPage(event: WorkerEvent): Promise<Response> {
  const fresh = download(event.request);
  event.waitUntil(fresh.catch(() => {}));
  const kept = await caches.match(PAGE, { cacheName: CACHE_NAME }).catch(() => undefined);
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

/** The image goes no further than this device. */
async function receiveShare(request: Request): Promise<Response> {
  try {
    await keep(SHARED_FORM, new Response(await request.formData()));
    return Response.redirect("./", 303);
  } catch (error) {
    return new Response(`The image could not be received. ${error}`, { status: 500 });
  }
}

self.addEventListener("install", (event) => {
  event.waitUntil(download(PAGE).then(() => self.skipWaiting()));
});

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (mode !== "navigate") return;
  const isFor = (name: string) => pathOf(url) === pathOf(name);
  if (method === "POST" && isFor(SHARED_FORM)) event.respondWith(receiveShare(event.request));
  else if (method === "GET" && (isFor("./") || isFor(PAGE))) event.respondWith(openPage(event));
});
