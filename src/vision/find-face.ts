// Finds one face of a cube in a picture.
import { evidenceFor, isPartOfLargerGrid } from './finding/evidence.ts';
import { type Grid, gridsOf } from './finding/grids.ts';
import { patchesOf } from './finding/patches.ts';
import { type Point, type Raster, rasterOf } from './finding/raster.ts';
import { stickersOf } from './finding/stickers.ts';
import type { Pixels, SeenFace } from './types.ts';

interface Candidate extends Grid {
  readonly raster: Raster;
  readonly score: number;
}

/** The longest side, in pixels, that is worth giving to `findFace`. Larger pictures only cost time. */
export const PHOTO_SIDE = 960;
export const FRAME_SIDE = 640;

/** Small copies smooth away noise and blur; large ones keep thin seams and a distant cube. */
const SEARCHES = {
  camera: { sides: [320, 160], leastScore: 0.75 },
  photo: { sides: [320, 160, 640, 90], leastScore: 0.6 },
};
/** The part of a score that is for patches found; the rest is for the picture's own evidence. */
const PATCH_WEIGHT = 0.3;
/** No other copy need be searched after a score like this. */
const CONVINCING = 0.92;
const FACE_CORNERS: readonly Point[] = [
  [-1.5, -1.5],
  [1.5, -1.5],
  [1.5, 1.5],
  [-1.5, 1.5],
];

export function findFace(pixels: Pixels, kind: 'photo' | 'camera'): SeenFace | undefined {
  const { sides, leastScore } = SEARCHES[kind];
  let best: Candidate | undefined;
  for (const side of sides) {
    best = bestIn(rasterOf(pixels, side), best?.score ?? leastScore) ?? best;
    if (best && best.score >= CONVINCING) break;
  }
  return best && faceOf(best);
}

function bestIn(raster: Raster, leastScore: number): Candidate | undefined {
  const candidates = gridsOf(patchesOf(raster)).map((grid) => {
    const score = (1 - PATCH_WEIGHT) * evidenceFor(grid.project, raster) + (PATCH_WEIGHT * grid.filled) / 9;
    return { ...grid, raster, score };
  });
  return candidates
    .sort((a, b) => b.score - a.score)
    .find(({ score, project }) => score > leastScore && !isPartOfLargerGrid(project, raster));
}

function faceOf({ project, raster }: Candidate): SeenFace {
  const corners = FACE_CORNERS.map((corner) => project(...corner));
  return {
    corners: corners.map(([x, y]) => [x / raster.width, y / raster.height]),
    stickers: stickersOf(project, raster),
  };
}
