import type { Cycle } from '../learn/effect.ts';
import { ANALYSIS_TEXT } from './en/studio.ts';
import type { Language } from './language.ts';

/** Such as `UFR → UBR → UBL`, and how the first piece has turned once it is back. */
export function cycleInWords(
  { pieces, turn }: { pieces: readonly string[]; turn?: Cycle['turn'] | null },
  language: Language,
): [pieces: string, turn: string] {
  const text = ANALYSIS_TEXT[language];
  const path = pieces.join(pieces.length === 2 ? ' ↔ ' : ' → ');
  if (!turn) return [path, ''];
  return [path, pieces.length > 1 ? text.back(text.turns[turn]) : text.turns[turn]];
}
