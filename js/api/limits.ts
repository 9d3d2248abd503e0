// Defaults and limits. They stand in limits.json, which the Rust side reads too.

import * as limits from "../../src/limits.json";

export const MAX_SIDE: number = limits.maxSide;
export const MAX_CELLS: number = MAX_SIDE * MAX_SIDE;
export const MAX_BOARD_TEXT: number = limits.maxBoardText;
export const MAX_MOVE_TEXT: number = limits.maxMoveText;
export const MAX_MOVES: number = limits.maxMoves;
export const MAX_THREADS: number = limits.maxThreads;
export const DEFAULT_TIME_LIMIT_MS: number = limits.timeLimitMs;
export const DEFAULT_SEARCH_TIME_LIMIT_MS: number = limits.searchTimeLimitMs;
export const DEFAULT_MEMORY_LIMIT_MB: number = limits.memoryLimitMb;
