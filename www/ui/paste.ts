// Decides whether a paste or a drop anywhere on the page is a text or an image, and hands it to
// whoever takes that kind.

/** Returns whether it took the text. `target` is what had the focus, or lay under the drop. */
type TextTaker = (text: string, target: Element) => boolean;

const MOST_TEXT_BYTES = 2 ** 20;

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

/** Unlike `File.text`, this also reads the UTF-16 that spreadsheets save. */
const readAsText = (file: File): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });

/** Systems disagree on the type of a text file, so its content decides. */
async function takeFile(file: File, target: Element): Promise<void> {
  const mayBeText = !file.type.startsWith("image/") && file.size <= MOST_TEXT_BYTES;
  const text = mayBeText ? await readAsText(file) : "";
  if (text.trim() && !text.includes("\0")) return void takeText(text, target);
  // Whoever takes images says what is wrong with any other file.
  const [take] = imageTakers.find(([, dialog]) => dialog?.open) ?? imageTakers[0] ?? [];
  take?.(file);
}

function receive(event: Event, data: DataTransfer | null, at: EventTarget | null): void {
  if (!data) return;
  const target = at instanceof Element ? at : document.body;
  const [file] = data.files;
  const plain = data.getData("text/plain");
  // A spreadsheet puts a picture of its cells beside them. A copied image brings at most its name.
  if (file && !/\d\s+\d.*\s\d|\t/s.test(plain)) {
    event.preventDefault();
    void takeFile(file, target);
    return;
  }
  const text = plain || data.getData("text/html");
  if (text.trim() && takeText(text, target)) event.preventDefault();
}

export function listenForPastes(): void {
  document.addEventListener("paste", (event) =>
    receive(event, event.clipboardData, document.activeElement),
  );
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer, event.target));
}
