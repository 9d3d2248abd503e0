// Turns the digits and signs of any script or keyboard into ASCII.

/** Bounded by the longest run of Unicode digits, the fifty mathematical ones. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  // Unicode lays out every script's digits in order from 0, with no gaps.
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Signs that Unicode does not fold, though people use them for the same purpose. */
const LOOK_ALIKES: [RegExp, string][] = [
  [/\u200b/g, " "],
  [/\p{Cf}|\ufe0e|\ufe0f/gu, ""],
  [/[│┃┆┇┊┋║¦]/g, "|"],
  [/[\u2500-\u257f]/g, "+"],
  [/[\u239b-\u23ad]/g, " "],
  [/[\p{Pd}−]/gu, "-"],
  [/[\p{Pi}\p{Pf}„「」『』]/gu, '"'],
  [/[،、]/g, ","],
  [/[·•。・]/g, "."],
  [/[×✕✖❌]/g, "x"],
  [/【/g, "["],
  [/】/g, "]"],
  [/[∅␣☐⬛⬜\u2580-\u25ff\u{1f7e0}-\u{1f7eb}]|空(?![\u4e00-\u9fff])/gu, "_"],
];

export function normalize(text: string): string {
  if (/^[ -~\t]*$/.test(text)) return text;
  const folded = text
    // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours, and DOS's end of file
    .replace(/\u001b\[[\d;]{0,20}m|\u001a/g, "")
    // Circled and keycap numbers are written with nothing between them.
    .replace(/[①-⑳⓪]/g, " $& ")
    .replace(/(\d)\ufe0f?\u20e3/g, " $1 ")
    .replace(/🔟/gu, " 10 ")
    .normalize("NFKC")
    .replace(/(?![0-9])\p{Nd}/gu, digitValue);
  return LOOK_ALIKES.reduce((result, [signs, ascii]) => result.replace(signs, ascii), folded);
}
