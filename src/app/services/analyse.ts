// What an algorithm does, as the page, the command and the library all report it.
import { apply, type Cube, isSolved, SOLVED } from '../../cube/cube.ts';
import { halfTurns, quarterTurns, sliceTurns } from '../../cube/metrics.ts';
import { merged } from '../../cube/merge.ts';
import { invert, mirrored, type Move, tidied } from '../../cube/move.ts';
import { type Cycle, effectOf, unsolvedOn } from '../../learn/effect.ts';
import type { MethodName, MethodStage } from '../../methods/methods.ts';
import { stepsOfSolve } from '../../methods/steps/steps.ts';
import { format } from '../../notation/format.ts';

export interface Analysis {
  readonly htm: number;
  readonly qtm: number;
  readonly stm: number;
  readonly etm: number;
  readonly order: number;
  readonly inverse: string;
  readonly mirror: string;
  readonly simplified: string;
  /** The id of the last-layer case that the moves solve. */
  readonly case: string | null;
  /** The ids of its cases in every set. */
  readonly cases: readonly string[];
  /** The corners and edges, against the centres. */
  readonly cycles: readonly AnalysedCycle[];
  /** How the moves leave the cube held, as rotations. */
  readonly rotation: string;
  /** The pieces that are seen to move, centres too, once a `rotation` of the whole cube is taken back. */
  readonly moved: { readonly cycles: readonly AnalysedCycle[]; readonly rotation: string };
  /** Where each piece has yet to go after a scramble and the moves. It is null where there is no scramble. */
  readonly unsolved: readonly AnalysedCycle[] | null;
  /** The method by which the moves solve a scramble. Where there is none, there are no stages. */
  readonly method: MethodName | null;
  readonly stages: readonly AnalysedStage[];
}

interface AnalysedCycle {
  readonly pieces: readonly string[];
  readonly turn: NonNullable<Cycle['turn']> | null;
}

interface AnalysedStage {
  readonly stage: MethodStage;
  readonly moves: string;
  readonly stm: number;
  readonly case: string | null;
}

export function analysisOf(moves: readonly Move[], start: Cube = SOLVED): Analysis {
  const { order, amongCentres, moved, solves, cases } = effectOf(moves);
  return {
    htm: halfTurns(moves),
    qtm: quarterTurns(moves),
    stm: sliceTurns(moves),
    etm: moves.length,
    order,
    inverse: format(invert(moves).map(tidied)),
    mirror: format(moves.map(mirrored).map(tidied)),
    simplified: format(merged(moves)),
    case: solves?.id ?? null,
    cases: cases.map(({ id }) => id),
    cycles: amongCentres.cycles.map(analysed),
    rotation: format(amongCentres.rotation),
    moved: { cycles: moved.cycles.map(analysed), rotation: format(moved.rotation) },
    unsolved: isSolved(start) ? null : unsolvedOn(apply(start, moves)).map(analysed),
    ...stagesOf(moves, start),
  };
}

function analysed({ pieces, turn }: Cycle): AnalysedCycle {
  return { pieces, turn: turn ?? null };
}

export function startOf(setup: readonly Move[]): Cube {
  return apply(SOLVED, setup);
}

export function stagesOf(moves: readonly Move[], start: Cube): Pick<Analysis, 'method' | 'stages'> {
  const solve = stepsOfSolve(start, moves);
  const stages = solve?.stages.map(({ name, end, case: found }, at, all) => {
    const made = moves.slice(all[at - 1]?.end ?? 0, end);
    return { stage: name, moves: format(made), stm: sliceTurns(made), case: found?.id ?? null };
  });
  return { method: solve?.method ?? null, stages: stages ?? [] };
}
