// What the service worker keeps. Entries go by address, so copies of the page in different folders
// of one host stay apart.

export const CACHE_NAME = "sliding-puzzle";

/** The newest copy of the page. */
export const PAGE = "index.html";

/** Where the manifest has a shared image posted, and where its form then waits for the page. */
export const SHARED_FORM = "share";
