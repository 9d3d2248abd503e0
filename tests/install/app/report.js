// Leaves a page's result where the test can wait for it, and whether the package's worker answered.

let usedWorker = false;

globalThis.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.addEventListener("message", () => {
      usedWorker ||= String(url).startsWith("blob:");
    });
  }
};

/** The first report stands, so an uncaught error is not hidden by a later success. */
export function report(result) {
  globalThis.result ??= { ...result, usedWorker };
}

addEventListener("error", ({ message }) => report({ uncaught: message }));
addEventListener("unhandledrejection", ({ reason }) => report({ uncaught: String(reason) }));
