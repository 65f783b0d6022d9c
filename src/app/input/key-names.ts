// Which key does a thing, for hints that stay true whatever the layout and the person's own keys.
import { type Binding, type Keymap, positionOf, SPACE, SPEEDCUBER_ROWS } from './keys.ts';

const LETTER_KEYS = Array.from('UDLRFBMESxyz', (move) => ({ key: move.toUpperCase(), move }));

/** The name of a key that makes a move or scrambles, if any does. One of the person's own comes first. */
export function keyFor(does: string, keymap: Keymap): string | undefined {
  const layout = keymap.layout === 'speedcuber' ? SPEEDCUBER_ROWS.flat() : LETTER_KEYS;
  const usual = [...layout, { key: SPACE, move: 'scramble' }];
  return (
    keymap.bindings.find((binding) => binding.does === does)?.label ??
    usual.find(({ key, move }) => move === does && !bindingOn(key, keymap))?.key
  );
}

/** The keys that turn these faces clockwise. Where only the other way has a key, Shift is named with it. */
export function faceKeys(faces: string, keymap: Keymap): string[] {
  return Array.from(faces).flatMap((face) => quarterTurnKey(face, keymap) ?? []);
}

export function quarterTurnKey(move: string, keymap: Keymap): string | undefined {
  const inverse = keyFor(move.endsWith("'") ? move.slice(0, -1) : `${move}'`, keymap);
  return keyFor(move, keymap) ?? (inverse && `Shift+${inverse}`);
}

/** What has taken the place of a usual key. The letters go by what is printed, and the other layout by position. */
export function bindingOn(key: string, { layout, bindings }: Keymap): Binding | undefined {
  const isByLetter = layout === 'letters';
  return bindings.find(
    ({ code, label }) => key === (isByLetter && /^[!-~]$/.test(label) ? label : positionOf(code)),
  );
}

export function scramblesBySpace(keymap: Keymap): boolean {
  return (bindingOn(SPACE, keymap)?.does ?? 'scramble') === 'scramble';
}
