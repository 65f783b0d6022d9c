import { computed, effect, signal } from '@preact/signals-core';
import { SCHEMES } from '../cube/scheme.ts';
import { languageOf } from '../game/language.ts';
import { readSettings, type Settings } from '../game/settings.ts';
import { type Look, type Preferences, VIVID } from '../game/view.ts';
import type { Notice } from '../text/page.ts';
import { Stored } from './storage.ts';

export function loadPreferences(notify: (notice: Notice) => void): Preferences {
  const stored = new Stored('cubist.settings', readSettings, notify);
  const settings = signal(stored.value ?? readSettings());
  const language = computed(() => languageOf([settings.value.language, ...navigator.languages]));
  const look = computed<Look>(() => ({ scheme: SCHEMES[settings.value.scheme], palette: VIVID }));
  const change = (changes: Partial<Settings>): void => {
    settings.value = { ...settings.value, ...changes };
    stored.save(settings.value);
  };
  effect(() => dressDocument(settings.value, language.value, look.value));
  return { settings, language, look, change };
}

function dressDocument({ theme }: Settings, language: string, { palette }: Look): void {
  const root = document.documentElement;
  root.lang = language;
  root.dataset.theme = theme;
  for (const [colour, hex] of Object.entries(palette)) root.style.setProperty(`--${colour}`, hex);
}
