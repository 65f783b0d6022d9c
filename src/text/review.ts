import type { PlacedStep } from '../practice/review/replay.ts';
import { STEP_NAMES } from './en/steps.ts';
import type { Language } from './language.ts';

/** Such as `Cross` or `Pair 2`. */
export function stepTitle({ name, number }: PlacedStep, language: Language): string {
  return [STEP_NAMES[language][name], number].filter(Boolean).join(' ');
}
