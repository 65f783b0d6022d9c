import { inverse, type Move } from '../cube/move.ts';
import { movesOf } from '../notation/parse.ts';

const VIEW_ACTIONS = [
  'orbit-left',
  'orbit-right',
  'orbit-up',
  'orbit-down',
  'home-view',
  'underside',
] as const;
export type ViewAction = (typeof VIEW_ACTIONS)[number];

const ACTIONS = ['scramble', 'undo', 'redo', 'reset', 'type', 'help', ...VIEW_ACTIONS] as const;
export type Action = (typeof ACTIONS)[number];

export const LAYOUTS = ['letters', 'speedcuber'] as const;

/** A key of one's own. It does an action, a move, or `nothing`; `label` is what was printed on it. */
export interface Binding {
  readonly code: string;
  readonly label: string;
  readonly does: string;
}

export interface Keymap {
  readonly layout: (typeof LAYOUTS)[number];
  readonly bindings: readonly Binding[];
}

/** The parts of a keyboard event that decide what it means. */
export type KeyPress = Record<'key' | 'code', string> &
  Record<'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey', boolean>;

/** csTimer's layout, row by row: the keys as on a US keyboard, and their moves. */
export const SPEEDCUBER_ROWS = [
  ['1234567890', "S' E . . M M . . E' S"],
  ['QWERTYUIOP', "z' B L' Lw' x x Rw R B' z"],
  ['ASDFGHJKL;', "y' D L U' F' F U R' D' y"],
  ['ZXCVBNM,./', "Dw M' Uw' Lw x' x' Rw' Uw M' Dw'"],
].map(([keys, moves]) =>
  moves.split(' ').map((move, at) => ({ key: keys[at], move: move === '.' ? undefined : move })),
);

const PUNCTUATION: Record<string, string> = { Semicolon: ';', Comma: ',', Period: '.', Slash: '/' };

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

export function meaningOf(press: KeyPress, keymap: Keymap): Action | Move | undefined {
  if (press.altKey) return undefined;
  if (press.ctrlKey || press.metaKey)
    return letterOf(press) === 'Z' ? (press.shiftKey ? 'redo' : 'undo') : undefined;
  // The list stays within reach whatever is bound, since bindings are undone there.
  if (press.key === '?') return 'help';
  const does = keymap.bindings.find(({ code }) => code === press.code)?.does ?? usualMeaning(press, keymap);
  if (does === undefined || does === 'nothing') return undefined;
  const action = ACTIONS.find((name) => name === does);
  return action ?? (press.shiftKey ? inverse(movesOf(does)[0]) : movesOf(does)[0]);
}

export function isBindable(does: string): boolean {
  return (
    does === 'nothing' ||
    ACTIONS.some((action) => action === does) ||
    /^([UDLRFB]w?|[MESxyz])['2]?$/.test(does)
  );
}

function usualMeaning(press: KeyPress, { layout }: Keymap): string | undefined {
  const position = PUNCTUATION[press.code] ?? press.code.replace(/^Key|^Digit/, '');
  const move =
    layout === 'speedcuber'
      ? SPEEDCUBER_ROWS.flat().find(({ key }) => key === position)?.move
      : /^[UDLRFBMESXYZ]$/.exec(letterOf(press))?.[0];
  return move ?? NAMED_KEYS.get(press.key);
}

/** The letter typed, or on a layout that is not Latin, the letter at that position. */
export function letterOf({ key, code }: KeyPress): string {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1] ?? '';
}
