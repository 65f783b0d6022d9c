import { computed, effect, signal } from '@preact/signals-core';
import { schemeOf, SCHEMES } from '../cube/scheme.ts';
import { languageOf } from '../text/language.ts';
import { readSettings, type Settings } from '../game/settings.ts';
import type { Look, Preferences } from '../game/view.ts';
import type { Notice } from '../text/page/shell.ts';
import { watchMedia } from './environment.ts';
import { Stored } from './storage.ts';

export function loadPreferences(notify: (notice: Notice) => void): Preferences {
  const stored = new Stored('cubist.settings', readSettings, notify);
  const settings = signal(stored.value ?? readSettings());
  const language = computed(() => languageOf([settings.value.language, ...navigator.languages]));
  const still = watchMedia('(prefers-reduced-motion: reduce)');
  const systemDark = watchMedia('(prefers-color-scheme: dark)');
  const look = computed(() => lookOf(settings.value, still.value, systemDark.value));
  const change = (changes: Partial<Settings>): void => {
    settings.value = { ...settings.value, ...changes };
    stored.save(settings.value);
  };
  effect(() => dressDocument(language.value, look.value));
  return { settings, language, look, change };
}

function lookOf(
  { scheme, palette, stickerLetters, hints, theme }: Settings,
  still: boolean,
  systemDark: boolean,
): Look {
  const dark = theme === 'auto' ? systemDark : theme === 'dark';
  return { scheme: schemeOf(scheme) ?? SCHEMES.classic, palette, stickerLetters, hints, still, dark };
}

function dressDocument(language: string, { palette, dark }: Look): void {
  const root = document.documentElement;
  root.lang = language;
  root.dataset.theme = dark ? 'dark' : 'light';
  for (const [colour, hex] of Object.entries(palette)) root.style.setProperty(`--${colour}`, hex);
}
