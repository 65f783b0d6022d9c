// The sheets that open over a screen: Settings, Keys and the small dialogs.
import type { SchemeName } from '../../cube/scheme.ts';
import type { ScramblerName } from '../../cube/strategies.ts';
import { LANGUAGE_NAMES } from '../language.ts';
import { translatable } from '../translatable.ts';

export const SETTINGS_TEXT = translatable('SETTINGS_TEXT', {
  scheme: 'Colours in Play',
  dialect: 'Notation',
  scrambler: 'Scrambler',
  speed: 'Turn speed',
  language: 'Language',
  theme: 'Theme',
  palette: 'Palette',
  body: 'The cube’s look',
  turnSounds: 'A soft sound for each turn',
  stickerLetters: 'Letters on the stickers',
  hints: 'Floating hints for the hidden faces',
  ownScheme: 'This cube’s own',
  options: {
    scheme: {
      classic: 'Classic (blue on top)',
      wca: 'Shop cube (WCA)',
      boj: 'Baekjoon 5373',
    } satisfies Record<SchemeName, string>,
    dialect: { standard: 'Standard (r is a wide turn)', classic: 'Classic (r is R)' },
    scrambler: {
      'random-state': 'Random state (as the WCA)',
      'random-moves': '25 random moves',
      classic: 'Classic (30 quarter turns)',
    } satisfies Record<ScramblerName, string>,
    speed: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
    language: { auto: 'As the browser', ...LANGUAGE_NAMES },
    theme: { auto: 'As the system', light: 'Light', dark: 'Dark' },
    body: { black: 'Stickers on black', white: 'Stickers on white', stickerless: 'Stickerless' },
    palette: { vivid: 'Vivid', 'colour-blind': 'For colour blindness', custom: 'Your own' },
  },
});

export const KEYS_TEXT = translatable('KEYS_TEXT', {
  faces: 'Turn that face clockwise',
  slices: 'Turn a middle layer',
  rotations: 'Turn the whole cube',
  shift: 'With a turn: the other way',
  suffix: 'Straight after a turn: the other way, or twice',
  space: 'Scramble, or pause a playback; elsewhere, the next move or the timer',
  spaceRebound: 'In a solution or a lesson, the next move; with a real cube, the timer',
  paste: 'Paste moves, a solve or a link',
  noModifiers:
    'Press the key by itself. Shift already reverses a turn, and Ctrl, Alt and ⌘ are the browser’s.',
  orbit: 'Look around the cube',
  escape: 'Back to the cube',
  lines: 'In the box: earlier lines',
  list: 'This list',
  layout: 'Layout',
  layouts: { letters: 'A letter for each face', speedcuber: 'Speedcuber (as csTimer)' },
  own: 'Your own keys',
  key: 'Key',
  pressKey: 'Press a key',
  does: 'Does',
  nothing: 'Nothing',
  bind: 'Bind',
  remove: (key: string) => `Give ${key} its usual meaning`,
});

export const SHEET_TEXT = translatable('SHEET_TEXT', {
  goOn: 'Go on',
  cancel: 'Cancel',
  earlierHelp: 'Choose one to go on with it. What is open now then takes its place on this list.',
  playAgain: 'Play again',
  copyYourself: 'The browser did not allow copying, so here is the text to copy yourself.',
  linkFor: {
    computer: 'This link works only on this computer.',
    network: 'This link works only on this network.',
  },
  toCopy: 'Text to copy',
});
