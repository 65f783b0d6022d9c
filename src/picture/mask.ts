// Which stickers keep their colours when a picture is about one stage.
import { apply, type Cube } from '../cube/cube.ts';
import { isRotation, type Move } from '../cube/move.ts';
import { homesOn } from '../cube/orientation.ts';
import { isInGoal, isMet } from '../cube/goal.ts';
import { CROSS, MASKS } from '../methods/goals.ts';
import type { MaskName } from './options.ts';

/** For each sticker, whether it is grey. The first layer is the one at the bottom of `held`, and turns with it. */
export function hiddenBy(mask: MaskName | undefined, held: Cube): boolean[] {
  return Array.from(homesOn(held), (home) => mask !== undefined && !isInGoal(MASKS[mask], home));
}

/** The hold for a mask. A solve that starts from a scramble has its first layer down only after its inspection. */
export function holdFor(start: Cube, moves: readonly Move[]): Cube {
  const firstTurn = moves.findIndex((move) => !isRotation(move));
  const hasCross = isMet(CROSS, start);
  return hasCross ? start : apply(start, firstTurn < 0 ? moves : moves.slice(0, firstTurn));
}
