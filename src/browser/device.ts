import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Device, Speech, Stop, Time } from '../app/ports.ts';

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
  };
}

/** The browser drops the lock whenever the page is hidden, so it is asked for again on each return. */
export function keepAwake({ hidden }: Device): Stop {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const unsubscribe = hidden.subscribe((isHidden) => {
    // Where it is missing or refused, the screen simply sleeps as usual.
    if (!isHidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  });
  return () => {
    unsubscribe();
    void lock?.then((held) => held?.release());
  };
}

export function guardLeaving(wouldLoseWork: () => boolean, onLeave: () => void): void {
  addEventListener('pagehide', onLeave);
  addEventListener('beforeunload', (event) => {
    if (wouldLoseWork()) event.preventDefault();
  });
}

export function browserSpeech(): Speech | undefined {
  if (!('speechSynthesis' in window)) return undefined;
  return {
    say: (words, lang) => speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang })),
    stop: () => speechSynthesis.cancel(),
  };
}

function watchMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}
