import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Device, Speech, Stop, Time } from '../app/ports.ts';
import { CAN_SHARE_MEMORY } from './shared-memory.ts';

const GESTURES = ['pointerup', 'keyup'];
/** These say nothing about the voice. */
const PASSING_FAULTS = new Set<unknown>(['canceled', 'interrupted', 'not-allowed']);

/** What this browser has turned out not to have. */
export const lacks = {
  wakeLock: signal(false),
  voice: signal(!('speechSynthesis' in window)),
  sharedMemory: signal(!CAN_SHARE_MEMORY),
  persistence: signal(false),
};

export const time: Time = {
  now: () => performance.now(),
  date: () => Date.now(),
  later(callback, ms) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

export function watchDevice(): Device {
  const hidden = signal(document.hidden);
  const note = ({ type }: Event): void => {
    hidden.value = document.hidden || type === 'pagehide';
  };
  document.addEventListener('visibilitychange', note);
  addEventListener('pagehide', note);
  addEventListener('pageshow', note);
  return {
    hidden,
    locales: navigator.languages,
    prefersDark: watchMedia('(prefers-color-scheme: dark)'),
    reducedMotion: watchMedia('(prefers-reduced-motion: reduce)'),
    isTouchOnly: watchMedia('(hover: none) and (pointer: coarse)'),
  };
}

/** The lock is dropped whenever the page is hidden, and WebKit grants none before a touch or a key. */
export function keepAwake({ hidden }: Device): Stop {
  let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
  const ask = (): void => {
    if (!hidden.peek()) lock = lock.then((held) => (held?.released === false ? held : requestLock()));
  };
  const unsubscribe = hidden.subscribe(ask);
  for (const gesture of GESTURES) addEventListener(gesture, ask, true);
  return () => {
    unsubscribe();
    for (const gesture of GESTURES) removeEventListener(gesture, ask, true);
    void lock.then((held) => held?.release());
  };
}

async function requestLock(): Promise<WakeLockSentinel | undefined> {
  const isLastWord = !navigator.wakeLock || navigator.userActivation?.isActive;
  const held = await navigator.wakeLock?.request().catch(() => undefined);
  if (held || isLastWord) lacks.wakeLock.value = !held;
  return held;
}

export function guardLeaving(wouldLoseWork: () => boolean, onLeave: () => void): void {
  addEventListener('pagehide', onLeave);
  addEventListener('beforeunload', (event) => {
    if (wouldLoseWork()) event.preventDefault();
  });
}

export function browserSpeech(): Speech | undefined {
  if (!('speechSynthesis' in window)) return undefined;
  // iOS stays silent until it has been asked to speak during a tap.
  const unlock = (): void => speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  if (navigator.maxTouchPoints > 0) addEventListener('click', unlock, { capture: true, once: true });
  return { say, stop: () => speechSynthesis.cancel() };
}

/** A browser with no voices takes the words all the same, and fails afterwards. */
function say(words: string, lang: string): void {
  const note = ({ type, error }: Event & { error?: string }): void => {
    // Firefox names no fault, even where it was only interrupted, so there the voices are counted.
    const hasFailed = error ? !PASSING_FAULTS.has(error) : speechSynthesis.getVoices().length === 0;
    lacks.voice.value = type === 'error' && hasFailed;
  };
  const utterance = new SpeechSynthesisUtterance(words);
  speechSynthesis.speak(Object.assign(utterance, { lang, onstart: note, onerror: note }));
}

function watchMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}
