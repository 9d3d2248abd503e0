// The page's side of being an app: it starts the service worker, and collects a shared image.

import { CACHE_NAME, SHARED_FORM } from "./cache.js";

async function collectSharedImage(): Promise<File | undefined> {
  const cache = await caches.open(CACHE_NAME);
  const form = await (await cache.match(SHARED_FORM))?.formData();
  await cache.delete(SHARED_FORM);
  const image = form?.get("image");
  return image instanceof File ? image : undefined;
}

export async function startApp(takeImage: (image: File) => void): Promise<void> {
  if (location.protocol === "file:") return;
  try {
    const image = await collectSharedImage();
    if (image) takeImage(image);
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without HTTPS, with storage blocked, or with index.html hosted alone, it is a plain page.
  }
}
