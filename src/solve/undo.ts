import { isSolved } from '../cube/cube.ts';
import { invert, simplify } from '../cube/move.ts';
import { failure, success } from '../cube/result.ts';
import { inOneStep, type Solver } from './solver.ts';

export const solveByUndoing: Solver = ({ cube, moves }) => {
  if (isSolved(cube)) return success({ steps: [] });
  return moves
    ? success({ steps: inOneStep('undo', simplify(invert(moves))) })
    : failure({ code: 'needs-moves' });
};
