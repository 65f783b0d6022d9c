import { inverse, type Move } from '../cube/move.ts';
import { movesOf } from '../notation/parse.ts';

export const VIEW_ACTIONS = [
  'orbit-left',
  'orbit-right',
  'orbit-up',
  'orbit-down',
  'home-view',
  'underside',
] as const;
export type ViewAction = (typeof VIEW_ACTIONS)[number];

export const ACTIONS = ['scramble', 'undo', 'redo', 'reset', 'type', 'help', ...VIEW_ACTIONS] as const;
export type Action = (typeof ACTIONS)[number];

/** The parts of a keyboard event that decide what it means. */
export type KeyPress = Record<'key' | 'code', string> &
  Record<'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey', boolean>;

const NAMED_KEYS = new Map<string, Action>([
  [' ', 'scramble'],
  ['/', 'type'],
  ['?', 'help'],
  ['ArrowLeft', 'orbit-left'],
  ['ArrowRight', 'orbit-right'],
  ['ArrowUp', 'orbit-up'],
  ['ArrowDown', 'orbit-down'],
  ['Home', 'home-view'],
]);

export function meaningOf(press: KeyPress): Action | Move | undefined {
  const letter = letterOf(press);
  if (press.altKey) return undefined;
  if (press.ctrlKey || press.metaKey) return letter === 'Z' ? (press.shiftKey ? 'redo' : 'undo') : undefined;
  if (!/^[UDLRFBMESXYZ]$/.test(letter)) return NAMED_KEYS.get(press.key);
  const [move] = movesOf(letter);
  return press.shiftKey ? inverse(move) : move;
}

/** The letter typed, or on a layout that is not Latin, the letter at that position. */
function letterOf({ key, code }: KeyPress): string {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1] ?? '';
}
