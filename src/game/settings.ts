import * as v from 'valibot';
import { SCHEME_NAMES } from '../cube/scheme.ts';
import { DEFAULT_SCRAMBLER, SCRAMBLER_NAMES } from '../cube/strategies.ts';
import { DIALECTS } from '../notation/letters.ts';
import { LANGUAGES } from './language.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export const TURN_MS: Record<(typeof SPEEDS)[number], number> = {
  slow: 700,
  normal: 260,
  fast: 110,
  instant: 0,
};

const STORED_SETTINGS = v.object({
  version: v.literal(1),
  scheme: v.optional(v.picklist(SCHEME_NAMES), 'classic'),
  dialect: v.optional(v.picklist(DIALECTS), 'standard'),
  scrambler: v.optional(v.picklist(SCRAMBLER_NAMES), DEFAULT_SCRAMBLER),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.optional(v.picklist(THEMES), 'auto'),
});

export type Settings = v.InferOutput<typeof STORED_SETTINGS>;

export function readSettings(stored: unknown = { version: 1 }): Settings {
  return v.parse(STORED_SETTINGS, stored);
}
