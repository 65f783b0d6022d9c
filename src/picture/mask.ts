// Which stickers keep their colours when a picture is about one stage.
import type { Cube } from '../cube/cube.ts';
import { STICKERS } from '../cube/geometry.ts';
import { homesOn } from '../cube/orientation.ts';
import { isDoneBy } from '../learn/stages.ts';

import type { MaskName } from './options.ts';

/** For each sticker, whether it is grey. The first layer is the one at the bottom of `held`, and turns with it. */
export function hiddenBy(mask: MaskName | undefined, held: Cube): boolean[] {
  return Array.from(homesOn(held), (home) => mask !== undefined && !isShown(mask, home));
}

function isShown(mask: MaskName, home: number): boolean {
  return mask === 'pll' ? home % 9 === 4 || STICKERS[home].cubie[1] === 1 : isDoneBy(mask, home);
}
