import { isChord, type KeyPress } from '../input/keys.ts';

const STEP_KEYS = new Map<string, 'next' | 'back'>([
  [' ', 'next'],
  ['ArrowRight', 'next'],
  ['ArrowLeft', 'back'],
]);

/** Space and the arrows go through a solution. Says whether it was one of those keys. */
export function stepByKey(press: KeyPress, stepper: Record<'next' | 'back', () => void>): boolean {
  const step = isChord(press) ? undefined : STEP_KEYS.get(press.key);
  if (step && !press.repeat) stepper[step]();
  return step !== undefined;
}
