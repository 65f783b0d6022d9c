// How the tutor points at the pieces that a step is about.
import type { Cube } from '../../../cube/cube.ts';
import { centreOf } from '../../../cube/geometry.ts';
import { homesOn } from '../../../cube/orientation.ts';
import type { Move } from '../../../cube/move.ts';
import { finishedIn, Position } from '../../../learn/position.ts';
import { isInGoal } from '../../../cube/goal.ts';
import type { Lesson } from '../../../solve/lesson.ts';
import { goalShownFor, type Stage } from '../../../methods/methods.ts';
import type { Emphasis, Viewpoint } from '../../view.ts';

/** The step that the cube is in, how many of its moves are done, and those that are left. */
export interface CurrentStep {
  readonly stage: Stage;
  readonly lesson: Lesson;
  readonly done: number;
  readonly left: readonly Move[];
}

/** It is about one piece or a pair, and not a centre or a whole layer. */
export function isAboutPieces({ pieces }: Lesson): boolean {
  return pieces.length <= 2 && pieces[0]?.length > 1;
}

/** The lesson with its pieces where they are now, which is where its words must put them. */
export function lessonOn(cube: Cube, lesson: Lesson): Lesson {
  if (!isAboutPieces(lesson)) return lesson;
  const now = new Position(cube);
  return {
    ...lesson,
    cube,
    pieces: lesson.pieces.map((places) => places.map((place) => now.placeOf(lesson.cube[place]))),
  };
}

/** The camera comes round for the piece, but keeps the front in view, since the words go by it. */
export function viewOf(lesson: Lesson): Viewpoint | undefined {
  const front = centreOf('F');
  return isAboutPieces(lesson) ? { seeing: [front, front, ...lesson.pieces.flat()] } : undefined;
}

/** Pieces and their places are ringed, and keep their colours with the centres and finished work. */
export function emphasisOf(
  { stage, lesson }: CurrentStep,
  shown: Cube,
): (place: number, sticker: number) => Emphasis {
  const { cube, pieces, situation } = lesson;
  const homes = homesOn(cube);
  if (!isAboutPieces(lesson))
    return (_, sticker) => ({ dim: !isInGoal(goalShownFor(stage, situation), homes[sticker]) });
  const stickers = pieces.flat().map((place) => cube[place]);
  const position = new Position(shown);
  const targets = stickers.map((sticker) => position.homes[position.placeOf(sticker)]);
  const finished = finishedIn(cube);
  return (place, sticker) => ({
    dim: place % 9 !== 4 && !stickers.includes(sticker) && !finished.includes(sticker),
    ring: stickers.includes(sticker) || targets.includes(place),
  });
}
