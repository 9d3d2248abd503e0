// Checks an options object against a table of rules.

import { PuzzleError } from "../api/error.js";
import { kindOf, mismatch, show } from "./refusal.js";

export type Rule = [
  expected: string,
  accepts: (value: unknown) => boolean,
  copy?: (value: never) => unknown,
];

export const wholeFrom = (least: number): Rule => [
  `a whole number from ${least} up`,
  (value) => Number.isSafeInteger(value) && (value as number) >= least,
];

export const oneOf = (...names: string[]): Rule => [
  `one of ${names.map(show).join(", ")}`,
  (value) => names.includes(value as string),
];

const isSignal = (value: unknown): boolean => {
  const { aborted, addEventListener, removeEventListener } = Object(value) as Partial<AbortSignal>;
  return (
    typeof aborted === "boolean" &&
    typeof addEventListener === "function" &&
    typeof removeEventListener === "function"
  );
};

export const SIGNAL: Rule = ["an AbortSignal", isSignal];

/** A copy that shares nothing with `given`, whose getters may throw. */
export function checkOptions<T>(given: unknown, rules: Record<keyof T, Rule>): T {
  if (kindOf(given) !== "Object") {
    throw mismatch(
      "invalid-option",
      "The options argument",
      given,
      "an object such as { cols: 4 }",
    );
  }
  for (const name in given as object) {
    if (!Object.hasOwn(rules, name)) {
      const names = Object.keys(rules).join(", ");
      const message = `There is no option ${show(name)}. The options are ${names}.`;
      throw new PuzzleError("invalid-option", message, {
        details: { kind: "unknown-option", option: name },
      });
    }
  }
  const options: Record<string, unknown> = {};
  for (const name in rules as object) {
    const value = (given as Record<string, unknown>)[name];
    if (value === undefined) continue;
    const [expected, accepts, copyValue] = rules[name as keyof T];
    if (!accepts(value)) throw mismatch("invalid-option", name, value, expected, { option: name });
    options[name] = copyValue ? copyValue(value as never) : value;
  }
  return options as T;
}
