export type ErrorCode =
  | "invalid-board"
  | "ambiguous-shape"
  | "invalid-move"
  | "invalid-option"
  | "too-large"
  | "limit"
  | "unreadable-image";

/** What a refusal is about, for programs that word their own messages. Counting starts at 1. */
export interface ErrorDetails {
  /** A closer name for the fault than its code, such as "repeated-tile". */
  kind?: string;
  /** The values that the message of that kind names. */
  [name: string]: unknown;
  /** The option at fault, or the one that would help. */
  option?: string;
  /** The number that is too large. */
  value?: number;
  /** The most that it may be. */
  limit?: number;
  /** The board at fault, in a text that holds several. */
  entry?: number;
  /** The line of the text. */
  line?: number;
  /** The move at fault. */
  move?: number;
}

/** Every refusal. The message names the offending value and what was expected. */
class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(
    code: ErrorCode,
    message: string,
    options?: { cause?: unknown; details?: ErrorDetails | undefined },
  ) {
    super(message, options);
    this.code = code;
    this.details = options?.details ?? {};
  }
}

// Each entry is a bundle that needs no other file, so they agree on one class through a global
// symbol. Its number must rise whenever the constructor changes.
const KEY = Symbol.for("sliding-puzzle-wasm.PuzzleError.1");
const Shared: typeof PuzzleError = Reflect.get(globalThis, KEY) ?? PuzzleError;
Reflect.defineProperty(globalThis, KEY, { value: Shared });
type Shared = PuzzleError;

export { Shared as PuzzleError };
