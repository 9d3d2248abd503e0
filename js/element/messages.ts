// Every text that <sliding-puzzle> shows or speaks, and the way a page replaces them.

import { ENGLISH_LABELS } from "../board-view/index.js";
import { guarded, mismatch } from "../input/refusal.js";

const moves = (count: number): string => `${count} move${count === 1 ? "" : "s"}`;

export const ENGLISH = {
  undo: () => "Undo",
  restart: () => "Restart",
  hint: () => "Hint",
  shuffle: () => "Shuffle",
  preview: () => "Preview",
  board: () => "Sliding puzzle",
  ...ENGLISH_LABELS,
  goal: (rows: string) => `Goal: ${rows}`,
  count: moves,
  solved: (count: number) => (count > 0 ? `Solved in ${moves(count)}` : "Solved"),
  searching: () => "Looking for a hint…",
  slide: (tile: number, direction: string) => `Hint: slide ${tile} ${direction}`,
  slideMarked: (direction: string) => `Hint: slide the marked tile ${direction}`,
  up: () => "up",
  down: () => "down",
  left: () => "left",
  right: () => "right",
  unsolvable: () => "This board cannot be solved.",
  error: (reason: string) => reason,
};

export type Wording = typeof ENGLISH;

/** Each is a string, or a function of its values. Those that are left out stay English. */
export type Messages = { [Name in keyof Wording]?: string | Wording[Name] | undefined };

/** A message that gives no string, or throws, is reported, and the English one takes its place. */
export function readWording(messages: unknown, report: (error: unknown) => void): Wording {
  if (messages === null) return ENGLISH;
  if (typeof messages !== "object") {
    report(mismatch("invalid-option", "messages", messages, "an object, set as a property"));
    return ENGLISH;
  }

  function translate(name: string, values: unknown[]): string | undefined {
    const subject = `messages.${name}`;
    const text = guarded("invalid-option", subject, () => {
      const message = Reflect.get(messages as object, name);
      return typeof message === "function" ? (message(...values) ?? null) : message;
    });
    if (text === undefined || typeof text === "string") return text;
    throw mismatch("invalid-option", subject, text, "a string, or a function that returns one");
  }

  const entries = Object.entries(ENGLISH).map(([name, english]) => [
    name,
    (...values: unknown[]) => {
      try {
        return translate(name, values) ?? Reflect.apply(english, undefined, values);
      } catch (error) {
        report(error);
        return Reflect.apply(english, undefined, values);
      }
    },
  ]);
  return Object.fromEntries(entries);
}
