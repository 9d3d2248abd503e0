// Says each step, or the teacher's task, as it comes up.

import type { Session } from "../state/session.js";
import { DEFAULT_SPEED } from "../state/settings.js";
import { byId, onClick, setShown } from "../ui/dom.js";
import { briefly, caption } from "./words.js";

/** In steps a second: time enough to hear a step and to make it. */
const SPEED_FOR_HANDS = 0.5;
/** Any faster, and each step would cut the last one short. */
const FASTEST_SPOKEN_SPEED = 1;

/** Other voices send their text to a server. */
function findLocalVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter(({ localService, lang }) => localService && /^en\b|^en_/.test(lang));
  return usable.find((voice) => voice.default) ?? usable[0];
}

export function mountSpeech(session: Session): void {
  const button = byId("speak");
  let voice = findLocalVoice();
  let said: { text: string; board?: unknown } = { text: "" };

  function whatToSay(): string {
    const { round, settings } = session;
    const isPlaying = round.playback === "playing";
    const isTooFast = isPlaying && !round.isTeaching && settings.speed > FASTEST_SPOKEN_SPEED;
    // A tab in the background that only follows another's game must not say it all again.
    const isInUse = !document.hidden || isPlaying || round.isWatched;
    const hasNews = round.isGuided && !round.isPlanning;
    return settings.speech && isInUse && hasNews && !isTooFast ? caption(session, briefly) : "";
  }

  function update(): void {
    setShown(button, voice);
    button.setAttribute("aria-pressed", String(session.settings.speech));
    if (!voice) return;
    const text = whatToSay();
    // A step can have the words of the last one. A task is said once, however many moves it takes.
    const board = text && session.round.drawn.length > 0 ? session.round.game.board : undefined;
    if (text === said.text && board === said.board) return;
    said = { text, board };
    speechSynthesis.cancel();
    if (!text) return;
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }));
  }

  onClick(button, () => {
    const speech = !session.settings.speech;
    session.configure({ speech, speed: speech ? SPEED_FOR_HANDS : DEFAULT_SPEED });
  });
  // Most browsers list their voices a moment after the page has loaded.
  globalThis.speechSynthesis?.addEventListener("voiceschanged", () => {
    voice = findLocalVoice();
    update();
  });
  session.watch(update);
}
