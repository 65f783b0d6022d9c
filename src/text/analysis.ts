import type { Cycle } from '../learn/effect.ts';
import type { Language } from './language.ts';
import { grouped, translated } from './words.ts';

export const ANALYSIS_TEXT = translated(
  {
    length: 'Length',
    order: 'Order',
    repeats: (order: number) =>
      order === 1 ? 'Every sticker ends at home.' : `${grouped(order)} repeats bring every sticker home.`,
    solves: 'Solves',
    pieces: 'Pieces',
    rotation: (moves: string) => `The centres turn as by ${moves}; the pieces are given against them.`,
    turns: { clockwise: 'twisted clockwise', anticlockwise: 'twisted anticlockwise', flipped: 'flipped' },
    back: (turn: string) => `and back, ${turn}`,
    stages: 'Stages',
    inverse: 'Inverse',
    mirror: 'Mirror',
    simplified: 'Simplified',
  },
  {
    length: '길이',
    order: '주기',
    repeats: (order) =>
      order === 1
        ? '모든 스티커가 제자리에 남습니다.'
        : `${grouped(order)}번 반복하면 모든 스티커가 제자리로 옵니다.`,
    solves: '푸는 경우',
    pieces: '조각',
    rotation: (moves) => `센터는 ${moves}만큼 돕니다. 조각은 센터를 기준으로 적었습니다.`,
    turns: { clockwise: '시계 방향으로 꼬임', anticlockwise: '반시계 방향으로 꼬임', flipped: '뒤집힘' },
    back: (turn) => `돌아오면 ${turn}`,
    stages: '단계',
    inverse: '역순',
    mirror: '거울상',
    simplified: '정리',
  },
);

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
