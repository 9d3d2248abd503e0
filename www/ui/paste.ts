// Decides what a paste or a drop anywhere on the page is, and hands it to whoever takes that kind.

/** Returns whether it took the text. `target` is what had the focus, or lay under the drop. */
type TextTaker = (text: string, target: Element) => boolean;

let takeText: TextTaker;
const imageTakers: [take: (file: File) => void, dialog: HTMLDialogElement | undefined][] = [];

/** A text that is not taken goes where the browser puts it. */
export function onPastedText(taker: TextTaker): void {
  takeText = taker;
}

/** An image goes to a taker whose dialog is open, and otherwise to the latest. */
export function onPastedImage(take: (file: File) => void, dialog?: HTMLDialogElement): void {
  imageTakers.unshift([take, dialog]);
}

function takeImage(file: File): void {
  const [take] = imageTakers.find(([, dialog]) => dialog?.open) ?? imageTakers[0] ?? [];
  take?.(file);
}

const MOST_TEXT_BYTES = 2 ** 20;

function receive(event: Event, data: DataTransfer | null): void {
  if (!data) return;
  const target = event.target instanceof Element ? event.target : document.body;
  const handOn = (text: string) => takeText(text, target);
  const [file] = data.files;
  const plain = data.getData("text/plain");
  // A spreadsheet puts a picture of its cells beside them. A copied image brings at most its name.
  if (file && !/\d\s+\d.*\s\d|\t/s.test(plain)) {
    event.preventDefault();
    const isText = /^text\/|json/.test(file.type) && file.size <= MOST_TEXT_BYTES;
    if (isText) void file.text().then(handOn);
    else takeImage(file);
    return;
  }
  const text = plain || data.getData("text/html");
  if (text.trim() && handOn(text)) event.preventDefault();
}

export function listenForPastes(): void {
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
