import "sliding-puzzle-wasm/element";
import { renderToString } from "react-dom/server";

console.log(renderToString(<sliding-puzzle rows="4" seed="daily" />));
