import { computed, signal } from '@preact/signals-core';
import { byCentres } from '../../../cube/orientation.ts';
import type { Case } from '../../../methods/cases.ts';
import { isInGoal } from '../../../cube/goal.ts';
import { outcomeOf, setupOf } from '../../../practice/drill-case.ts';
import { newTimeline } from '../../../timeline/timeline.ts';
import type { Activity } from '../../activity.ts';
import type { Needs } from '../../context.ts';
import type { Change } from '../../game/change.ts';
import type { Game } from '../../game/game.ts';
import type { Input } from '../../input/input.ts';
import type { Stop } from '../../ports.ts';
import type { Overlay } from '../../view.ts';
import type { Question, Questions } from './questions.ts';

/** Some algorithms pass through two finished layers, so a wrong result is one that is then left alone. */
const PAUSE_MS = 2000;

/** Shows one last-layer case after another, and judges what is made of each. */
export class ScreenDrill implements Activity {
  readonly game: Game;
  readonly takesSpace = true;
  readonly asked = signal<Question | undefined>();
  /** As in the thumbnails, only what matters to the case's goal has its colours. */
  readonly overlay = computed((): Overlay => {
    const { to } = (this.asked.value ?? this.questions.verdict.value)?.wanted ?? {};
    return { emphasis: (_, sticker) => ({ dim: to !== undefined && !isInGoal(to, sticker) }) };
  });
  private shown = { at: 0, disturbed: false, isTyped: false };
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly needs: Needs<'time' | 'random' | 'newGame'>,
    private readonly questions: Questions,
  ) {
    this.game = needs.newGame({
      quiet: true,
      usualScheme: () => questions.course.scheme.value.join(''),
      onChange: (change) => this.follow(change),
    });
  }

  /** The time of a case that is left would run on, so it is dropped. */
  enter(): Stop {
    return () => {
      this.stopWaiting?.();
      this.asked.value = undefined;
    };
  }

  /** Here a new cube is the next case. */
  take(input: Input): void {
    if (input.type !== 'scramble') this.game.take(input);
    else if (!this.asked.value) this.next();
  }

  next(wanted: Case | undefined = this.questions.pick()): void {
    if (!wanted) return;
    this.game.open(newTimeline({ setup: setupOf(wanted, this.needs.random) }));
    this.asked.value = { wanted, cube: byCentres(this.game.moment.value.cube) };
    this.shown = { at: this.needs.time.now(), disturbed: false, isTyped: false };
  }

  giveUp(): void {
    this.judge(false, this.needs.time.now());
  }

  /** After a miss the cube goes back to the case, which is where the answer starts. */
  private judge(right: boolean, at: number): void {
    const asked = this.asked.value;
    if (!asked) return;
    this.asked.value = undefined;
    this.questions.judge(asked, right, right && this.shown.isTyped ? 0 : Math.max(1, at - this.shown.at));
    if (!right) this.game.take({ type: 'seek', index: 0 });
  }

  private follow(change: Change): void {
    this.stopWaiting?.();
    if (change.type === 'opened') this.forget();
    const wanted = this.asked.value?.wanted;
    if (change.type !== 'turned' || !wanted) return;
    const outcome = outcomeOf(wanted, this.game.moment.value.cube);
    this.shown.isTyped ||= change.source === 'line';
    this.shown.disturbed ||= outcome === 'scrambled' || change.moves.length > 3;
    if (outcome === 'solved') return this.judge(true, change.at);
    const isWrong = this.shown.disturbed && outcome === 'unsolved';
    if (isWrong) this.stopWaiting = this.needs.time.later(() => this.judge(false, change.at), PAUSE_MS);
  }

  private forget(): void {
    this.asked.value = undefined;
    this.questions.clear();
  }
}
