// Why there is no answer, in the command's own words: flags where the library names options.

import { type ErrorDetails, PuzzleError } from "sliding-puzzle-wasm";

export const NO_ANSWER = 1;
const BAD_INPUT = 2;

/** Why a board, or the whole command, has no answer. It is shown as one line. */
export class Failure extends Error {
  readonly status: number;
  readonly code: string;
  /** The line of the input that is at fault. */
  line: number | undefined;

  constructor(message: string, status = BAD_INPUT, code = "invalid-option") {
    super(message.replace(/\s*\n\s*/g, " "));
    this.status = status;
    this.code = code;
  }
}

const FLAG_NAMES: Record<string, string> = { timeLimitMs: "--time-limit", rows: "--shuffle" };

const flagFor = (option = ""): string => FLAG_NAMES[option] ?? `--${option}`;
const tileName = (tile: unknown): string => (tile === 0 ? "the blank" : `tile ${tile}`);

function sizeName(size: unknown): string {
  const { rows, cols } = size as { rows: number; cols: number };
  return `${rows}×${cols}`;
}

/** The kinds of refusal whose own message would name an option or a function. */
const MESSAGES: Record<string, (details: ErrorDetails) => string | undefined> = {
  mismatch: ({ option, given, expected }) =>
    option && `${flagFor(option)} is ${given}, but must be ${expected}.`,
  "ambiguous-shape": ({ cells }) =>
    `A flat board of ${cells} cells could have several shapes. Write it in rows, or give its width with --cols.`,
  "unfilled-rows": ({ cells, cols }) => `The board has ${cells} cells, but --cols is ${cols}.`,
  "wrong-side": ({ option, stated, size }) =>
    `${flagFor(option)} is ${stated}, but the board is ${sizeName(size)} (rows × columns).`,
  "repeated-tile": ({ tile, missing, option }) =>
    `In the ${option ?? "board"}, ${tileName(tile)} is repeated and ${tileName(missing)} is missing. ` +
    "If tiles really look the same, give a labelled --goal, or number them and list them in --alike.",
  "open-cell": () => '"?" is not a tile. To leave cells open, give a labelled --goal.',
  "proof-timed-out": ({ size }) =>
    `No shortest solution of this ${sizeName(size)} board was proven in time. Raise --time-limit, or use --best-effort.`,
};

function reword({ message, details }: PuzzleError): string {
  const { kind = "", option } = details;
  const advice =
    option === undefined || option === "memoryLimitMb" ? "" : ` See ${flagFor(option)}.`;
  return MESSAGES[kind]?.(details) ?? message + advice;
}

/** The failure that `thrown` amounts to. Bugs are rethrown. */
export function toFailure(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  if (thrown instanceof PuzzleError) {
    const { code, details } = thrown;
    const failure = new Failure(reword(thrown), code === "limit" ? NO_ANSWER : BAD_INPUT, code);
    return Object.assign(failure, { line: details.line });
  }
  if (thrown instanceof Error && thrown.name === "LoadError") {
    const message =
      "The solver could not load. It needs WebAssembly with SIMD, and address space for its memory.";
    return new Failure(message, NO_ANSWER, "load");
  }
  throw thrown;
}
