import { apply, type Cube, isSolved, SOLVED } from '../cube/cube.ts';
import { centreOf, faceOf } from '../cube/geometry.ts';
import { isRotation, type Move } from '../cube/move.ts';
import { orientations } from '../cube/orientation.ts';
import { formatMove } from '../notation/format.ts';
import { parse } from '../notation/parse.ts';
import { type LastLayerCase, recognise } from '../learn/last-layer.ts';
import { BOTTOM_CORNERS, BOTTOM_EDGES, MIDDLE_EDGES, Position } from '../learn/position.ts';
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
  readonly lastLayerCase?: LastLayerCase;
}

const STAGES = ['cross', 'f2l', 'oll', 'pll'] as const;
const MOST_MOVES_ANALYSED = 2000;

export function formatTimedMoves(moves: readonly Move[], times: readonly number[]): string {
  return moves.map((move, at) => `${formatMove(move)}@${Math.round(times[at])}`).join(' ');
}

export function replayOf(solve: Solve): Replay | undefined {
  const timed = solve.moves.split(' ').map((word) => word.split('@'));
  const [setup, moves] = [parse(solve.scramble), parse(timed.map(([move]) => move).join(' '))];
  const times = timed.map(([, time]) => Number(time));
  if (!setup.ok || !moves.ok || moves.value.moves.length !== times.length || times.some(Number.isNaN))
    return undefined;
  return { setup: setup.value.moves, moves: moves.value.moves, times };
}

export function turnsPerSecond({ moves }: Replay, ms: number): number {
  return (1000 * moves.filter((move) => !isRotation(move)).length) / Math.max(ms, 1);
}

/** The cross colour is the one whose two layers were done first. An unfinished solve has no splits. */
export function splitsOf({ setup, moves, times }: Replay): Split[] {
  const cubes = [apply(SOLVED, setup)];
  for (const move of moves.slice(0, MOST_MOVES_ANALYSED)) cubes.push(apply(cubes[cubes.length - 1], [move]));
  if (!isSolved(cubes[cubes.length - 1])) return [];
  const [{ ends, positions }] = [4, 13, 22, 31, 40, 49]
    .map((centre) => cubes.map((cube) => standingOn(cube, centre)))
    .map((held) => ({
      positions: held,
      ends: STAGES.map((_, stage) => held.findIndex((position) => stagesDone(position) > stage)),
    }))
    .sort((a, b) => a.ends[1] - b.ends[1] || a.ends[0] - b.ends[0]);
  return STAGES.map((stage, at) => {
    const [start, end] = [ends[at - 1] ?? 0, ends[at]];
    const lastLayerCase =
      stage === 'oll' || stage === 'pll' ? recognise(positions[start], stage)?.found : undefined;
    return { stage, end, ms: (times[end - 1] ?? 0) - (times[start - 1] ?? 0), lastLayerCase };
  });
}

/** The cube held with one centre sticker at the bottom. */
export function standingOn(cube: Cube, centre: number): Position {
  const way = orientations().find((held) => cube[held.cube[centreOf('D')]] === centre);
  return new Position(apply(cube, way?.moves ?? []));
}

/** How many of cross, F2L, OLL and PLL are done, from the bottom up. */
export function stagesDone(position: Position): number {
  if (!BOTTOM_EDGES.every((slot) => position.isDone(slot))) return 0;
  if (![...BOTTOM_CORNERS, ...MIDDLE_EDGES].every((slot) => position.isDone(slot))) return 1;
  if (
    Array.from(position.seen)
      .slice(0, 9)
      .some((sticker) => faceOf(sticker) !== 'U')
  )
    return 2;
  return isSolved(position.cube) ? 4 : 3;
}
