import { inflateSync, strToU8 } from "fflate/browser";

/** The bytes that were deflated and written in base64. A browser's own inflater is async. */
export const inflate = (base64: string): Uint8Array<ArrayBuffer> =>
  inflateSync(strToU8(atob(base64), true));
