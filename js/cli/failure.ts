import { PuzzleError } from "sliding-puzzle-wasm";

export const NO_ANSWER = 1;
export const BAD_INPUT = 2;

/** Why a board, or the whole command, has no answer. It is shown as one line. */
export class Failure extends Error {
  readonly status: number;
  readonly code: string;

  constructor(message: string, status = BAD_INPUT, code = "invalid-option") {
    super(message.replace(/\s*\n\s*/g, " "));
    this.status = status;
    this.code = code;
  }
}

const FLAG_NAMES: Record<string, string> = { timeLimitMs: "--time-limit", rows: "--shuffle" };

/** The library's message, with what it names in JavaScript named as it is here. */
function reword({ message, details: { option } }: PuzzleError): string {
  const text = message
    .replace("fromLabels", "a labelled --goal")
    .replace("in alike", "in --alike")
    .replace("use search", "use --best-effort");
  if (option === undefined || option === "memoryLimitMb") return text;
  const flag = FLAG_NAMES[option] ?? `--${option}`;
  if (text.startsWith(option)) return flag + text.slice(option.length);
  if (text.includes(`(${option})`)) return text.replace(`(${option})`, `(${flag})`);
  return text.includes(flag) ? text : `${text} See ${flag}.`;
}

/** The failure that `thrown` amounts to. Bugs are rethrown. */
export function toFailure(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  if (thrown instanceof PuzzleError) {
    return new Failure(
      reword(thrown),
      thrown.code === "limit" ? NO_ANSWER : BAD_INPUT,
      thrown.code,
    );
  }
  if (thrown instanceof Error && thrown.name === "LoadError") {
    return new Failure(
      thrown.message.replace("sliding-puzzle-wasm", "The solver"),
      NO_ANSWER,
      "load",
    );
  }
  throw thrown;
}
