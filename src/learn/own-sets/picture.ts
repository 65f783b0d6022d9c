// How to draw a case that is not in the last layer alone.
import type { Cube } from '../../cube/cube.ts';
import { type Goal, goalOf } from '../../cube/goal.ts';
import type { Case } from '../../methods/cases.ts';
import { CENTRES, LAST_LAYER, TWO_LAYERS } from '../../methods/goals.ts';
import { placesOf } from '../../cube/orientation.ts';

import { movedIn } from '../../cube/pieces.ts';

/** Only a net shows every piece, so a last slot is seen from above only while its pair is on top. */
export function ownPicture(
  { group, from, to }: Case,
  cube: Cube,
): { view: 'top' | 'net'; goal: Goal } | undefined {
  if (group === 'anywhere') return { view: 'net', goal: goalOf({ solved: movedIn(cube) }, CENTRES) };
  if (group !== 'last-slot') return undefined;
  const pair = TWO_LAYERS.solved.filter((sticker) => !from.solved.includes(sticker));
  const isOnTop = pair.every((sticker) => LAST_LAYER.flat().includes(placesOf(cube)[sticker]));
  return { view: isOnTop ? 'top' : 'net', goal: to };
}
