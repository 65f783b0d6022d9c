import { computed, signal } from '@preact/signals-core';
import { centreOf, faceOf } from '../../cube/geometry.ts';
import { answersTo, pieceAt, QUESTIONS, quizCube } from '../../learn/course/pieces-quiz.ts';
import { LEARNT } from '../../learn/course/record.ts';
import { newTimeline } from '../../timeline/timeline.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import { handle, type Input } from '../input/input.ts';
import type { Overlay } from '../view.ts';
import type { Course } from './course.ts';

/** Asks for a kind of piece, a piece by its colours, and the place where it belongs. The answer is a tap. */
export class PiecesLesson implements Activity {
  readonly hasSteps = true;
  readonly orbitsOnly = true;
  readonly game: Game;
  readonly index = signal(0);
  /** The place that was tapped last. */
  readonly tapped = signal<number | undefined>();
  /** The answer was asked for, and so earns no praise. */
  readonly isShown = signal(false);
  readonly question = computed(() => QUESTIONS.at(this.index.value));
  readonly isRight = computed(() => this.answers.value.includes(this.tapped.value ?? -1));
  readonly overlay = computed((): Overlay => {
    const ringed = this.tapped.value === undefined ? [] : pieceAt(this.tapped.value);
    const isRight = this.isRight.value;
    return {
      emphasis: (place) => ({
        ring: ringed.includes(place),
        dim: isRight && !ringed.includes(place) && place !== centreOf(faceOf(place)),
      }),
    };
  });
  private readonly answers = computed(() =>
    this.question.value ? answersTo(this.question.value, this.game.moment.value.cube) : [],
  );

  constructor(
    needs: Needs<'newGame'>,
    private readonly course: Course,
  ) {
    this.game = needs.newGame({ quiet: true });
    this.game.open(newTimeline({ origin: quizCube() }));
  }

  /** Its cube is looked at, and never turned. */
  take(input: Input): void {
    handle({ next: () => this.next(), back: () => this.back(), tap: ({ place }) => this.tap(place) }, input);
  }

  private tap(place: number): void {
    if (this.question.value && !this.isRight.value) this.tapped.value = place;
  }

  /** Shows the answer, or goes on from it. */
  private next(): void {
    if (this.isRight.value) return this.goTo(this.index.value + 1);
    const answers = this.answers.value;
    this.isShown.value = true;
    this.tapped.value = answers.find((place) => faceOf(place) === 'F') ?? answers.at(0);
  }

  private back(): void {
    this.goTo(Math.max(0, this.index.value - 1));
  }

  goTo(index: number): void {
    this.index.value = Math.min(index, QUESTIONS.length);
    this.tapped.value = undefined;
    this.isShown.value = false;
    if (index >= QUESTIONS.length) this.course.reach('pieces', LEARNT);
  }
}
