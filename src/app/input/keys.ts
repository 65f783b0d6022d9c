import { inverse, type Move } from '../../cube/move.ts';
import { plainText } from '../../notation/plain-text.ts';
import { movesOf } from '../../notation/parse.ts';
import { VIEW_ACTIONS } from '../view.ts';

const ACTIONS = ['scramble', 'undo', 'redo', 'reset', 'type', 'help', 'quit', ...VIEW_ACTIONS] as const;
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
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
  readonly repeat: boolean;
  /** Its time stamp. */
  readonly at: number;
}

type Meaning = Action | Move | { suffix: "'" | '2' };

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

const STEP_KEYS = new Map<string, 'next' | 'back'>([
  [' ', 'next'],
  ['ArrowRight', 'next'],
  ['ArrowLeft', 'back'],
]);
/** Space, as a hand on the timer's pad. */
export const SPACE = 'Space';

export function meaningOf(press: KeyPress, keymap: Keymap): Meaning | undefined {
  if (isChord(press)) return undoKeyOf(press);
  // The list stays within reach whatever is bound, since bindings are undone there.
  if (press.key === '?') return 'help';
  const does = keymap.bindings.find(({ code }) => code === press.code)?.does ?? usualMeaning(press, keymap);
  if (does === undefined) return suffixOf(press);
  if (does === 'nothing') return undefined;
  const action = ACTIONS.find((name) => name === does);
  return action ?? (press.shiftKey ? inverse(movesOf(does)[0]) : movesOf(does)[0]);
}

export function stepOf(press: KeyPress): 'next' | 'back' | undefined {
  return isChord(press) ? undefined : STEP_KEYS.get(press.key);
}

export function isChord({
  ctrlKey,
  altKey,
  metaKey,
}: Pick<KeyPress, 'ctrlKey' | 'altKey' | 'metaKey'>): boolean {
  return ctrlKey || altKey || metaKey;
}

export function undoKeyOf(press: Omit<KeyPress, 'at'>): 'undo' | 'redo' | undefined {
  if (press.altKey || !isChord(press) || letterOf(press) !== 'Z') return undefined;
  return press.shiftKey ? 'redo' : 'undo';
}

// Where the apostrophe's key is a dead key, or a letter that is not Latin, it goes by position.
function suffixOf({ key, code }: KeyPress): Meaning | undefined {
  if (key === '2') return { suffix: '2' };
  const isPrime = plainText(key) === "'" || (code === 'Quote' && !/^[ -~\p{Script=Latin}]$/u.test(key));
  return isPrime ? { suffix: "'" } : undefined;
}

export function isBindable(does: string): boolean {
  return (
    does === 'nothing' ||
    ACTIONS.some((action) => action === does) ||
    /^([UDLRFB]w?|[MESxyz])['2]?$/.test(does)
  );
}

function usualMeaning(press: KeyPress, { layout }: Keymap): string | undefined {
  return (
    (layout === 'speedcuber' ? meaningByPosition(press) : meaningByLetter(press)) ?? NAMED_KEYS.get(press.key)
  );
}

function meaningByPosition({ code }: KeyPress): string | undefined {
  return SPEEDCUBER_ROWS.flat().find(({ key }) => key === positionOf(code))?.move;
}

/** What a US keyboard has printed on a key. */
export function positionOf(code: string): string {
  return PUNCTUATION[code] ?? code.replace(/^Key|^Digit/, '');
}

function meaningByLetter(press: KeyPress): string | undefined {
  const letter = letterOf(press);
  return letter === 'Q' ? 'quit' : /^[UDLRFBMESXYZ]$/.exec(letter)?.[0];
}

/** The letter typed, or on a layout that is not Latin, the letter at that position. */
export function letterOf({ key, code }: Pick<KeyPress, 'key' | 'code'>): string {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return /^Key([A-Z])$/.exec(code)?.[1] ?? '';
}
