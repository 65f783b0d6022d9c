import { computed, signal } from '@preact/signals-core';
import { SOLVED } from '../../cube/cube.ts';
import { type Progress, Route } from '../../learn/route.ts';
import { movesOf } from '../../notation/parse.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import { type Change, turnInput } from '../game/input.ts';
import { stepByKey } from '../guide/step-keys.ts';
import type { KeyPress } from '../input/keys.ts';
import type { Overlay } from '../view.ts';

const MOVES = "R R' U U' F2 F2 L L' D D' B B' y y'";

/** Asks for each kind of move in turn, on a cube of its own. */
export class NotationLesson implements Activity {
  readonly game: Game;
  readonly route = new Route(SOLVED, movesOf(MOVES));
  readonly progress = signal<Progress & { astray: boolean }>({
    done: 0,
    next: this.route.moves[0],
    astray: false,
  });
  readonly overlay = computed((): Overlay => {
    const { next, astray } = this.progress.value;
    return { arrow: astray ? undefined : next };
  });

  constructor(private readonly needs: Needs<'newGame' | 'time'>) {
    this.game = needs.newGame({ quiet: true, onChange: (change) => this.follow(change) });
  }

  goTo(done: number): void {
    this.progress.value = { done, next: this.route.moves.at(done), astray: false };
    this.game.open(newTimeline({ origin: this.route.cubes[done] }));
  }

  keyDown(press: KeyPress): boolean {
    return stepByKey(press, this);
  }

  back(): void {
    const { done, astray } = this.progress.value;
    this.goTo(astray ? done : Math.max(0, done - 1));
  }

  next(): void {
    const { next, astray } = this.progress.value;
    if (next && !astray) this.game.take(turnInput(next, 'solver', this.needs.time.now()));
  }

  // Only the next move is taken, since the same cubes come round again and again.
  private follow(change: Change): void {
    const { done } = this.progress.value;
    const { cubes, moves } = this.route;
    const found = new Route(cubes[done], moves.slice(done, done + 1)).locate(this.game.moment.value.cube, 0);
    const made = done + (change.type === 'opened' ? 0 : (found?.done ?? 0));
    this.progress.value = {
      done: made,
      next: found?.next ?? moves.at(made),
      astray: !found && done < moves.length,
    };
  }
}
