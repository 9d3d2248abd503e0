// Defaults and limits. src/limits.rs has those that the core needs, and a test compares the two.

export const MAX_SIDE = 64;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_BOARD_TEXT = 1_048_576;
export const MAX_MOVE_TEXT = 16_777_216;
export const MAX_MOVES = 10_000_000;
export const MAX_THREADS = 64;
export const DEFAULT_TIME_LIMIT_MS = 10_000;
export const DEFAULT_SEARCH_TIME_LIMIT_MS = 1_000;
export const DEFAULT_MEMORY_LIMIT_MB = 384;
