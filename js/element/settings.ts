// Reads the properties that change how a game is shown, and leave the game itself alone.

import type { Look } from "../board-view/index.js";
import { kindOf, mismatch } from "../input/refusal.js";
import { readWording, type Wording } from "./messages.js";
import type { Properties } from "./properties.js";

export const BUTTONS = ["undo", "restart", "hint", "shuffle", "preview"] as const;
export type ButtonName = (typeof BUTTONS)[number];

const CONTROLS: readonly string[] = ["count", ...BUTTONS];
const USUAL_CONTROLS = CONTROLS.filter((name) => name !== "preview");

export interface Settings {
  look: Look;
  controls: readonly string[];
  isDisabled: boolean;
  wording: Wording;
}

type Report = (error: unknown) => void;

function readControls(value: unknown, report: Report): readonly string[] {
  if (typeof value === "boolean") return value ? USUAL_CONTROLS : [];
  const names = typeof value === "string" ? (value.match(/[^\s,]+/g) ?? []) : undefined;
  if (!names?.every((name) => CONTROLS.includes(name))) {
    report(mismatch("invalid-option", "controls", value, `words from "${CONTROLS.join(" ")}"`));
  }
  return names ?? [];
}

function readImage(value: unknown, report: Report): string | undefined {
  if (typeof value === "string" || kindOf(value) === "URL") return String(value) || undefined;
  if (value !== null) report(mismatch("invalid-option", "image", value, "a picture's address"));
  return undefined;
}

/** A bad value is reported, and the others still hold. */
export function readSettings(properties: Properties, report: Report): Settings {
  return {
    look: {
      picture: readImage(properties.get("image"), report),
      numbers: properties.get("numbers") === true,
    },
    controls: readControls(properties.get("controls"), report),
    isDisabled: properties.get("disabled") === true,
    wording: readWording(properties.get("messages"), report),
  };
}
