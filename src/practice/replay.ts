import { apply, type Cube, isSolved, SOLVED } from '../cube/cube.ts';
import { centreOf, FACES } from '../cube/geometry.ts';
import { isRotation, type Move } from '../cube/move.ts';

import { formatMove } from '../notation/format.ts';
import { parse } from '../notation/parse.ts';
import type { Case } from '../learn/cases/cases.ts';
import { recognise } from '../learn/cases/last-layer.ts';
import type { Position } from '../learn/position.ts';
import { stagesFinished, standingOn } from '../learn/stages.ts';
import type { Solve } from './solve.ts';

export interface Replay {
  readonly setup: readonly Move[];
  readonly moves: readonly Move[];
  /** Of each move, from the start of the solve. */
  readonly times: readonly number[];
}

export interface Split {
  readonly stage: 'cross' | 'f2l' | 'oll' | 'pll';
  readonly ms: number;
  /** How many moves had been made when it ended. */
  readonly end: number;
  /** The centre sticker of the cross. */
  readonly centre: number;
  readonly lastLayerCase?: Case;
}

export const PHASES = ['cross', 'f2l', 'oll', 'pll'] as const;
const CROSS = PHASES.indexOf('cross');
const F2L = PHASES.indexOf('f2l');
const MOST_MOVES_ANALYSED = 2000;

export function formatTimedMoves(moves: readonly Move[], times: readonly number[]): string {
  return moves.map((move, at) => `${formatMove(move)}@${Math.round(times[at])}`).join(' ');
}

export function replayOf(solve: Pick<Solve, 'scramble' | 'moves'>): Replay | undefined {
  const timed = solve.moves.split(' ').map((word) => word.split('@'));
  const setup = parse(solve.scramble);
  const moves = parse(timed.map(([move]) => move).join(' '));
  if (!setup.ok || !moves.ok) return undefined;
  const times = timed.map(([, time]) => Number(time));
  if (moves.value.moves.length !== times.length || times.some(Number.isNaN)) return undefined;
  return { setup: setup.value.moves, moves: moves.value.moves, times };
}

export function turnsPerSecond({ moves }: Replay, ms: number): number {
  return (1000 * moves.filter((move) => !isRotation(move)).length) / Math.max(ms, 1);
}

/** The cross colour is the one whose two layers were done first. An unfinished solve has no splits. */
export function splitsOf({ origin = SOLVED, setup, moves, times }: Replay & { origin?: Cube }): Split[] {
  if (moves.length > MOST_MOVES_ANALYSED) return [];
  const cubes = [apply(origin, setup)];
  for (const move of moves) cubes.push(apply(cubes[cubes.length - 1], [move]));
  if (!isSolved(cubes[cubes.length - 1])) return [];
  const byCrossColour = FACES.map((face) => progressOn(cubes, centreOf(face)));
  byCrossColour.sort((a, b) => a.ends[F2L] - b.ends[F2L] || a.ends[CROSS] - b.ends[CROSS]);
  const { centre, positions, ends } = byCrossColour[0];
  return PHASES.map((stage, at) => {
    const start = ends[at - 1] ?? 0;
    const end = ends[at];
    const ms = (times[end - 1] ?? 0) - (times[start - 1] ?? 0);
    const isLastLayer = stage === 'oll' || stage === 'pll';
    const lastLayerCase = isLastLayer ? recognise(positions[start], stage)?.found : undefined;
    return { stage, end, ms, centre, lastLayerCase };
  });
}

/** A solve seen with one centre at the bottom: its positions, and how many moves each stage ended after. */
function progressOn(
  cubes: readonly Cube[],
  centre: number,
): { centre: number; positions: Position[]; ends: number[] } {
  const positions = cubes.map((cube) => standingOn(cube, centre));
  const ends = PHASES.map((_, stage) =>
    positions.findIndex((position) => stagesFinished('cfop', position) > stage),
  );
  return { centre, positions, ends };
}
