import * as v from 'valibot';
import { SCHEME_NAME } from '../../timeline/saved.ts';
import { DEFAULT_SCRAMBLER, SCRAMBLER_NAMES } from '../../cube/strategies.ts';
import { DIALECTS } from '../../notation/letters.ts';
import { isBindable, LAYOUTS } from '../input/keys.ts';
import { BODIES } from '../view.ts';
import { LANGUAGES } from '../../text/language.ts';
import { PALETTES } from '../../cube/palette.ts';

const THEMES = ['auto', 'light', 'dark'] as const;
const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

const PACES = ['slow', 'normal', 'fast'] as const;

export const TURN_MS: Record<(typeof SPEEDS)[number], number> = {
  slow: 700,
  normal: 260,
  fast: 110,
  instant: 0,
};

const HEX = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));
const BINDING = v.object({
  code: v.string(),
  label: v.string(),
  does: v.pipe(v.string(), v.check(isBindable)),
});

// Every field has a default, so a new one needs no new version.
const STORED_SETTINGS = v.object({
  version: v.literal(1),
  scheme: v.optional(SCHEME_NAME, 'classic'),
  dialect: v.optional(v.picklist(DIALECTS), 'standard'),
  scrambler: v.optional(v.picklist(SCRAMBLER_NAMES), DEFAULT_SCRAMBLER),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.optional(v.picklist(THEMES), 'auto'),
  body: v.optional(v.picklist(BODIES), 'black'),
  palette: v.optional(v.object({ W: HEX, Y: HEX, R: HEX, O: HEX, G: HEX, B: HEX }), PALETTES.vivid),
  stickerLetters: v.optional(v.boolean(), false),
  hints: v.optional(v.boolean(), false),
  turnSounds: v.optional(v.boolean(), false),
  layout: v.optional(v.picklist(LAYOUTS), 'letters'),
  bindings: v.optional(v.array(BINDING), []),
  welcomed: v.optional(v.boolean(), false),
  speech: v.optional(v.boolean(), false),
  pace: v.optional(v.picklist(PACES), 'normal'),
});

export type Settings = v.InferOutput<typeof STORED_SETTINGS>;

export function readSettings(stored: unknown = { version: 1 }): Settings {
  return v.parse(STORED_SETTINGS, stored);
}
