import { STICKERS } from '../cube/geometry.ts';
import type { Stage } from '../solve/lesson.ts';

/** Whether a sticker, named by its place on a solved cube, is finished once a stage is. */
export function isDoneBy(stage: Stage, sticker: number): boolean {
  const { cubie, normal } = STICKERS[sticker];
  const layer = cubie[1];
  const sides = cubie.filter(Boolean).length;
  const isTop = normal[1] === 1;
  const done: Record<Stage, boolean> = {
    cross: layer === -1 && sides === 2,
    corners: layer === -1,
    middle: layer < 1,
    f2l: layer < 1,
    'top-cross': layer < 1 || (isTop && sides === 2),
    'top-face': layer < 1 || isTop,
    oll: layer < 1 || isTop,
    'top-corners': layer < 1 || isTop || sides === 3,
    'top-edges': true,
    pll: true,
  };
  return sides === 1 || done[stage];
}
