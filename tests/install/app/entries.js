export * as puzzle from "sliding-puzzle-wasm";
export * as element from "sliding-puzzle-wasm/element";
export * as small from "sliding-puzzle-wasm/small";
export * as vision from "sliding-puzzle-wasm/vision";
