import * as v from 'valibot';
import { SOLVED } from '../../cube/cube.ts';
import { LEARNT } from '../../learn/course/record.ts';
import type { BasicUnit } from '../../learn/course/units.ts';
import { movesOf } from '../../notation/parse.ts';
import { COUNT } from '../../timeline/saved.ts';
import { Demo } from '../follow/demo.ts';
import type { FollowerNeeds } from '../follow/follower.ts';
import { partOf } from '../storage/work-part.ts';
import type { Course } from './course.ts';
import { PiecesLesson } from './pieces-lesson.ts';

export const SAVED_BASICS = v.object({
  piecesDone: v.optional(COUNT, 0),
  notationDone: v.optional(COUNT, 0),
});

/** Each kind of move, and then the move that takes it back. */
const NOTATION_MOVES = "R R' U U' F2 F2 L L' D D' B B' y y'";

/** The two units before the first stage: the pieces, and the moves. */
export class Basics {
  readonly pieces: PiecesLesson;
  readonly notation: Demo;
  readonly part = partOf(
    SAVED_BASICS,
    ({ piecesDone, notationDone }) => {
      this.pieces.goTo(piecesDone);
      this.notation.show(this.notation.script.value, notationDone);
    },
    () => ({ piecesDone: this.pieces.index.value, notationDone: this.notation.done.value }),
  );

  constructor(needs: FollowerNeeds, course: Course) {
    this.pieces = new PiecesLesson(needs, course);
    this.notation = new Demo(needs);
    this.notation.show({ cube: SOLVED, scheme: 'wca', moves: movesOf(NOTATION_MOVES) });
    this.notation.canGoOn.subscribe((canGoOn) => canGoOn || course.reach('notation', LEARNT));
  }

  restartIfFinished(unit: BasicUnit): void {
    if (unit === 'pieces' && !this.pieces.question.value) this.pieces.goTo(0);
    if (unit === 'notation' && !this.notation.canGoOn.value) this.notation.goTo(0);
  }
}
