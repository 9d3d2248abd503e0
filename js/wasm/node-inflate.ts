// The build puts this in the place of inflate.ts for Node, whose own inflater is far quicker from cold.

import { inflateRawSync } from "node:zlib";

export const inflate = (base64: string): Uint8Array =>
  inflateRawSync(Buffer.from(base64, "base64"));
