// A component that gives the element whatever properties a test asks for.

import "sliding-puzzle-wasm/element";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

export function Rerendered() {
  const [properties, setProperties] = useState({ board: "1 2 3/4 0 5", controls: true });
  useEffect(() => {
    globalThis.rerender = (next) => flushSync(() => setProperties(next));
  }, []);
  return <sliding-puzzle {...properties} />;
}
