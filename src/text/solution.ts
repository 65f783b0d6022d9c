import { halfTurns } from '../cube/metrics.ts';
import type { Scheme } from '../cube/scheme.ts';
import type { Language } from './language.ts';
import type { CubeTextError } from '../notation/cube-text.ts';
import { format } from '../notation/format.ts';
import { movesIn, type Solution, type SolveError, type Step } from '../solve/solver.ts';
import { cubeMessage } from './legality.ts';
import { explainLesson } from './lesson/lesson.ts';
import { notationMessage } from './notation.ts';
import { plural, translated } from './words.ts';

/** A solution as `cubist solve --json` and the library give it. */
export interface Report {
  solution: string;
  /** In half turns; rotations are free. */
  length: number;
  /** It is proved that no solution is shorter. */
  shortest: boolean;
  steps: { stage: string; moves: string; why: string }[];
}

const SOLUTION_TEXT = translated(
  {
    'two-phase': 'Found by search: the first moves orient every piece, and the rest put each in its place.',
    optimal: 'Found by searching each length in turn, from the shortest up.',
    undo: 'The moves that made this cube, taken back in reverse order.',
    needsMoves: 'The undo method needs the moves that made the cube, and this one was given by its stickers.',
    noneSoShort: (most: number, least: number) =>
      `This cube has no solution of ${plural(most, 'move')} or fewer. The shortest has ${least}.`,
    notFound: (most: number, best: number) =>
      `No solution of ${plural(most, 'move')} or fewer was found in time. The shortest found has ${best}.`,
  },
  {
    'two-phase': '탐색으로 찾았습니다. 앞부분은 조각의 방향을, 뒷부분은 조각의 자리를 맞춥니다.',
    optimal: '가장 짧은 길이부터 차례로 탐색해 찾았습니다.',
    undo: '이 큐브를 만든 회전을 거꾸로 되돌립니다.',
    needsMoves: 'undo 방식에는 큐브를 만든 회전이 필요한데, 이 큐브는 스티커로 입력되었습니다.',
    noneSoShort: (most, least) => `${most}수 이하의 풀이는 없습니다. 가장 짧은 풀이는 ${least}수입니다.`,
    notFound: (most, best) =>
      `시간 안에 ${most}수 이하의 풀이를 찾지 못했습니다. 찾은 것 중 가장 짧은 풀이는 ${best}수입니다.`,
  },
);

export function reportOf(solution: Solution, scheme: Scheme, language: Language): Report {
  const moves = movesIn(solution);
  const steps = solution.steps.map((step) => ({
    stage: step.stage,
    moves: format(step.moves),
    why: reasonFor(step, scheme, language),
  }));
  const length = halfTurns(moves);
  return { solution: format(moves), length, shortest: solution.shortest ?? length === 0, steps };
}

function reasonFor({ stage, lesson }: Step, scheme: Scheme, language: Language): string {
  if (stage === 'two-phase' || stage === 'optimal' || stage === 'undo') return SOLUTION_TEXT[language][stage];
  if (!lesson) return '';
  const { subject, situation, parts } = explainLesson(stage, lesson, scheme, language);
  return [
    subject,
    situation,
    ...parts.map(({ label, moves, why }) => `${label} (${format(moves)}): ${why}`),
  ].join(' ');
}

export function solveMessage(error: SolveError, language: Language): string {
  const text = SOLUTION_TEXT[language];
  if (error.code === 'needs-moves') return text.needsMoves;
  const message = error.shortest ? text.noneSoShort : text.notFound;
  return message(error.maxLength, error.length);
}

export function cubeTextMessage(fault: CubeTextError, language: Language): string {
  if (fault.kind === 'cube') return cubeMessage(fault.letters, fault.error, language);
  return notationMessage(fault.text, fault.error, language);
}
