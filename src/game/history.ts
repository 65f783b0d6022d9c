import type { Move } from '../cube/move.ts';
import type { Sequence } from '../notation/parse.ts';
import { Timeline } from './timeline.ts';

/** The timelines that scrambles, resets and links have opened, so that undo and redo reach across them. */
export class History {
  constructor(
    readonly timelines: Timeline[] = [new Timeline()],
    public index = 0,
  ) {}

  get current(): Timeline {
    return this.timelines[this.index];
  }

  get canUndo(): boolean {
    return this.index > 0 || this.current.cursor > 0;
  }

  get canRedo(): boolean {
    return this.hasNext || this.current.cursor < this.current.moves.length;
  }

  private get hasNext(): boolean {
    return this.index < this.timelines.length - 1;
  }

  open(timeline: Timeline): void {
    this.current.leftAt = this.current.cursor;
    timeline.openedAt = timeline.cursor;
    this.timelines.splice(++this.index, Infinity, timeline);
  }

  /** As `Timeline.write`; what could be redone is gone. */
  write(sequence: Sequence, own: boolean): boolean {
    this.timelines.length = this.index + 1;
    return this.current.write(sequence, own);
  }

  /** Gives the turns that lead back, or none where it goes back to another timeline. */
  undo(): Move[] {
    const { cursor, openedAt } = this.current;
    if (this.index === 0 || (cursor > 0 && cursor !== openedAt)) return this.current.seek(cursor - 1);
    this.index--;
    this.current.seek(this.current.leftAt);
    return [];
  }

  redo(): Move[] {
    const { cursor, leftAt, moves } = this.current;
    if (!this.hasNext || (cursor < moves.length && cursor !== leftAt)) return this.current.seek(cursor + 1);
    this.index++;
    this.current.seek(this.current.openedAt);
    return [];
  }

  /** Forgets the oldest timelines beyond a number. */
  trim(most: number): void {
    this.index -= this.timelines.splice(0, Math.min(this.index, this.timelines.length - most)).length;
  }
}
