import { computed, signal } from '@preact/signals-core';
import { type Cube, isSameCube } from '../../cube/cube.ts';
import { centreOf } from '../../cube/geometry.ts';
import { finishedIn, Position } from '../../learn/position.ts';
import type { Lesson, Method } from '../../solve/lesson.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import type { Input } from '../game/input.ts';
import { Autoplay } from '../guide/autoplay.ts';
import { Guide } from '../guide/guide.ts';
import { movesLeft, stepAt } from '../guide/plan.ts';
import { stepByKey } from '../guide/step-keys.ts';
import type { KeyPress } from '../input/keys.ts';
import type { Stop } from '../ports.ts';
import type { Overlay, Viewpoint } from '../view.ts';

export const ALL_HINTS = 3;
const SHOWN_MOVE_MS = 700;

/** A lesson on one cube: the guide's plan, told a step at a time, or hidden behind hints. */
export class Tutor implements Activity {
  readonly game: Game;
  readonly guide: Guide;
  readonly autoplay: Autoplay;
  readonly trying = signal(false);
  /** The hints that are out, and the cube at the start of the step that they are for. */
  private readonly hints = signal<{ count: number; cube?: Cube }>({ count: 0 });
  /** The step that the cube is in, how many of its moves are done, and those that are left. */
  readonly current = computed(() => {
    const place = this.guide.place.value;
    const { step, done = 0 } = (place && stepAt(place)) ?? {};
    if (!place || !step?.lesson) return undefined;
    return {
      stage: step.stage,
      lesson: step.lesson,
      done,
      left: movesLeft(place).slice(0, step.moves.length - done),
    };
  });
  /** The step's lesson with its pieces where they are now, which is where its words must put them. */
  readonly lessonNow = computed((): Lesson | undefined => {
    const lesson = this.current.value?.lesson;
    if (!lesson || !isAboutPieces(lesson)) return lesson;
    const now = new Position(this.game.moment.value.cube);
    const pieces = lesson.pieces.map((places) => places.map((place) => now.placeOf(lesson.cube[place])));
    return { ...lesson, cube: now.cube, pieces };
  });
  /** How many hints are out. Choosing the first layer is no puzzle, and is always told. */
  readonly told = computed(() => {
    const lesson = this.current.value?.lesson;
    if (!this.trying.value || !lesson || lesson.situation === 'first-layer') return ALL_HINTS;
    const { count, cube } = this.hints.value;
    return cube && isSameCube(cube, lesson.cube) ? count : 0;
  });
  /** A turn off the plan has undone pieces that were finished when its step began. */
  readonly brokeWork = computed(() => {
    const slip = this.guide.slip.value;
    const begun = slip?.place && stepAt(slip.place)?.step.lesson?.cube;
    const position = new Position(this.game.moment.value.cube);
    return begun !== undefined && !finishedIn(begun).every((sticker) => position.isHome(sticker));
  });
  readonly overlay = computed((): Overlay | undefined => {
    const current = this.current.value;
    if (!current || this.told.value === 0) return undefined;
    const arrow = this.told.value === ALL_HINTS ? current.left[0] : undefined;
    return { arrow, emphasis: emphasisOf(current.lesson, this.game.queue.shown.value) };
  });
  /** The camera comes round for the piece, but keeps the front in view, since the words go by it. */
  readonly viewpoint = computed((): Viewpoint | undefined => {
    const current = this.current.value;
    if (!current || this.told.value === 0 || current.done > 0 || this.game.busy.value) return undefined;
    const front = centreOf('F');
    return isAboutPieces(current.lesson)
      ? { seeing: [front, front, ...current.lesson.pieces.flat()] }
      : undefined;
  });

  constructor(
    private readonly needs: Needs<'newGame' | 'newWorker' | 'time' | 'device' | 'tabStorage' | 'keepAwake'>,
    method: () => Method,
  ) {
    this.game = needs.newGame({
      key: 'cubist.learn-game',
      storage: needs.tabStorage,
      onChange: (change) => this.guide.follow(change),
    });
    this.guide = new Guide(this.game, needs, method);
    this.autoplay = new Autoplay(needs, () => SHOWN_MOVE_MS);
  }

  enter(): Stop {
    const letSleep = this.needs.keepAwake();
    return () => {
      letSleep();
      this.autoplay.stop();
    };
  }

  take(input: Input): void {
    this.autoplay.stop();
    this.game.take(input);
  }

  keyDown(press: KeyPress): boolean {
    return stepByKey(press, this);
  }

  next(): void {
    this.autoplay.stop();
    this.guide.next();
  }

  back(): void {
    this.autoplay.stop();
    this.guide.back();
  }

  /** Plays what is left of the step. */
  showStep(): void {
    const lesson = this.current.value?.lesson;
    this.autoplay.start(() => {
      this.guide.next();
      return lesson !== undefined && this.current.value?.lesson === lesson;
    });
  }

  hint(): void {
    this.hints.value = {
      count: Math.min(ALL_HINTS, this.told.value + 1),
      cube: this.current.value?.lesson.cube,
    };
  }

  toggleTrying(): void {
    this.trying.value = !this.trying.value;
  }
}

/** It is about one piece or a pair, and not a centre or a whole layer. */
function isAboutPieces({ pieces }: Lesson): boolean {
  return pieces.length <= 2 && pieces[0]?.length > 1;
}

/** The pieces and their places are ringed; they, the centres and finished work keep their colours. */
function emphasisOf({ cube, pieces }: Lesson, shown: Cube): Overlay['emphasis'] {
  const stickers = pieces.flat().map((place) => cube[place]);
  const position = new Position(shown);
  const targets = stickers.map((sticker) => position.seen[position.placeOf(sticker)]);
  const finished = finishedIn(cube);
  return (place, sticker) => ({
    dim: place % 9 !== 4 && !stickers.includes(sticker) && !finished.includes(sticker),
    ring: pieces.length <= 2 && (stickers.includes(sticker) || targets.includes(place)),
  });
}
