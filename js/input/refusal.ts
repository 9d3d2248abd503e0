// Builds the errors that refuse a call.

import { type ErrorCode, type ErrorDetails, PuzzleError } from "../api/error.js";

const LONGEST_QUOTE = 40;
const LONGEST_REASON = 200;

const clip = (text: string, longest = LONGEST_QUOTE): string =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

/** The kind of a built-in object. Unlike `instanceof`, it holds across frames and test sandboxes. */
export function kindOf(value: unknown): string {
  try {
    return Object.prototype.toString.call(value).slice("[object ".length, -1);
  } catch {
    // Such as a state library's draft, kept after it was revoked.
    return "unreadable object";
  }
}

/** Names any value briefly, for a message. It never throws. */
export function show(value: unknown): string {
  switch (typeof value) {
    case "string":
      return JSON.stringify(clip(value));
    case "bigint":
      return clip(`${value}n`);
    case "function":
      return "a function";
    case "object": {
      if (value === null) return "null";
      const kind = clip(kindOf(value));
      return `${/^[AEIOu]/.test(kind) ? "an" : "a"} ${kind}`;
    }
    default:
      return clip(String(value));
  }
}

/** A value that is not of the expected sort. */
export function mismatch(
  code: ErrorCode,
  subject: string,
  value: unknown,
  expected: string,
  details?: ErrorDetails,
): PuzzleError {
  const given = show(value);
  const message = `${subject} is ${given}, but must be ${expected}.`;
  return new PuzzleError(code, message, {
    details: { kind: "mismatch", given, expected, ...details },
  });
}

export function tooLarge(message: string, value: number, limit: number): PuzzleError {
  return new PuzzleError("too-large", message, { details: { kind: "too-large", value, limit } });
}

/** Runs `read` over a caller's value, whose getters and proxies may throw anything. */
export function guarded<T>(code: ErrorCode, subject: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const isError = kindOf(cause) === "Error";
    if (isError && cause instanceof PuzzleError) throw cause;
    const reason = isError ? clip(String(cause), LONGEST_REASON) : show(cause);
    throw new PuzzleError(code, `${subject} could not be read: ${reason}`, { cause });
  }
}

/** What the core throws: `JsRefusal` in src/wasm/values.rs. */
interface CoreRefusal {
  code: ErrorCode;
  message: string;
  /** Its kind and values. */
  fault?: ErrorDetails;
  details: ErrorDetails;
}

/** Makes a `PuzzleError` of the core's refusal. Anything else passes through. */
export function fromCore(thrown: unknown): unknown {
  const { code, message, fault, details } = Object(thrown) as CoreRefusal;
  if (fault === undefined) return thrown;
  const known = Object.entries(details).filter(([, value]) => value !== undefined);
  return new PuzzleError(code, message, { details: { ...fault, ...Object.fromEntries(known) } });
}
