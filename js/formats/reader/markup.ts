// Rewrites the tables of HTML and TeX as lines with bars between their cells.

const INLINE_TAG =
  /<\/?(?:span|code|b|i|em|strong|u|font|a|button|col|colgroup)(?: [^<>]{0,999})?>/gi;
const BLOCK_TAG =
  /<\/?(?:html|head|body|title|table|thead|tbody|tfoot|caption|div|p|pre|center|li|ul|ol|h\d|br)(?:[ /][^<>]{0,999})?>/gi;
const TEX_COMMAND = /\\(?:begin|end)\{\w+\*?\}(?:\{[|lcr ]*\})?|\\(?:hline|left|right|[[\]])|\$/g;

/** Whether a row of HTML, or a table of TeX, starts in `text` and does not end there. */
export function isMarkupOpen(text: string, wasOpen: boolean): boolean {
  const last = text
    .match(/<tr\b|\\begin\{(\w?matrix|array|tabular)|<\/t(r|able)>|\\end\{/gi)
    ?.at(-1);
  return last === undefined ? wasOpen : /^(<tr|\\begin)/i.test(last);
}

function fromHtml(text: string): string {
  const toLine = (row: string): string => {
    const cells = row.split(/<t[dh]\b[^<>]{0,999}>/i).slice(1);
    const contents = cells.map((cell) => cell.replace(/<[^<>]*>/g, " ").trim());
    return `\n|${contents.join("|")}|\n`;
  };
  return text
    .replace(/&nbsp;|&#160;/g, " ")
    .replace(/<tr\b.*?(?=<tr\b|<\/table>|$)/gis, toLine)
    .replace(BLOCK_TAG, "\n")
    .replace(INLINE_TAG, "");
}

function fromTex(text: string): string {
  const rows = text
    .replace(/\\(?:square|Box|blacksquare|_|phantom\{\w*\})/g, "_")
    .replace(/\\(?:text|math)\w{0,2}\{(\w*)\}/g, "$1")
    .replace(TEX_COMMAND, "\n")
    .split(/\\\\|\n/);
  return rows
    .filter((row) => row.trim() !== "")
    .map((row) => (row.includes("&") ? `|${row.replaceAll("&", "|")}|` : row))
    .join("\n");
}

export function withoutMarkup(text: string): string[] {
  const isTex = /\\(?:begin|end|hline)\b|& .*\\\\|^[\d\s]*&[\d\s&]*(?:\\\\\s*)?$/.test(
    text.slice(0, 999),
  );
  return (isTex ? fromTex(text) : fromHtml(text)).split("\n");
}
