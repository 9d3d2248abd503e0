// Jest's jsdom hides these globals, so the build gives the CommonJS bundles Node's own.

export { TextDecoder, TextEncoder } from "node:util";
export { MessageChannel } from "node:worker_threads";
