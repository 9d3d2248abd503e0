// The bindings use these globals, which Jest's jsdom hides. The build puts this file in their place.

const host =
  "TextDecoder" in globalThis ? globalThis : globalThis.process.getBuiltinModule("node:util");

export const { TextDecoder, TextEncoder } = host;
