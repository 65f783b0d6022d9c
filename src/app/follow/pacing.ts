import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { centreOf, type Face } from '../../cube/geometry.ts';
import { faceOfMove, isRotation } from '../../cube/move.ts';
import { type Instruction, instructionFor } from '../../text/instruction.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import { type Stop, together } from '../ports.ts';
import type { Viewpoint } from '../view.ts';

export type PacingNeeds = Needs<'time' | 'device' | 'keepAwake' | 'preferences' | 'speech'>;

interface Paced {
  readonly game: Game;
  readonly instruction: ReadonlySignal<Instruction | undefined>;
  readonly isSpoken: boolean;
  readonly isSmart: ReadonlySignal<boolean>;
  /** Takes one step, and says whether there is another. */
  advance(): boolean;
}

const PACE_MS = { slow: 7000, normal: 4500, fast: 2500 };
/** The pace of moves that are watched rather than copied. */
export const WATCHING_MS = 700;
/** For the faces that cannot be seen from home. None of these looks like another way to hold the cube. */
const VIEWPOINTS: Partial<Record<Face, Viewpoint>> = {
  L: { seeing: [centreOf('L'), centreOf('U'), centreOf('F')] },
  D: { seeing: [centreOf('D'), centreOf('F'), centreOf('R')] },
  B: 'over-the-top',
};

/** What helps someone whose hands are on a cube: a steady pace, speech, the camera, and a screen that stays on. */
export class Pacing {
  readonly playing = signal(false);
  readonly move = computed(() => this.paced.instruction.value?.move);
  /** It shows the face that is to turn, and stays where it is until the turn on show is over. */
  readonly viewpoint = signal<Viewpoint | undefined>();
  private stopWaiting: Stop | undefined;

  constructor(
    private readonly needs: PacingNeeds,
    private readonly paced: Paced,
  ) {
    effect(() => {
      if (needs.device.hidden.value) this.stop();
    });
  }

  /** A smart cube sets the pace itself. */
  get isByCube(): boolean {
    return this.paced.isSmart.value;
  }

  enter(): Stop {
    return together(
      this.needs.keepAwake(),
      effect(() => this.speak()),
      effect(() => this.aimCamera()),
      () => this.stop(),
    );
  }

  /** Shows the move that is asked for, and goes back to before it. */
  replay(): void {
    if (this.move.value) this.paced.game.queue.preview(this.move.value, WATCHING_MS);
  }

  toggleAuto(): void {
    const paceMs = (): number => PACE_MS[this.needs.preferences.settings.value.pace];
    if (this.playing.value) this.stop();
    else this.start(() => this.paced.advance(), this.move.value ? paceMs() : 0, paceMs);
  }

  /** Takes step after step by the clock, for as long as `step` says that there are more. */
  start(step: () => boolean, firstAfterMs = 0, stepMs = (): number => WATCHING_MS): void {
    this.stop();
    this.playing.value = true;
    this.stopWaiting = this.needs.time.later(() => {
      if (step()) this.start(step, stepMs(), stepMs);
      else this.stop();
    }, firstAfterMs);
  }

  stop(): void {
    this.stopWaiting?.();
    this.playing.value = false;
  }

  private aimCamera(): void {
    const move = this.move.value;
    if (this.paced.game.busy.value) return;
    this.viewpoint.value = move && !isRotation(move) ? VIEWPOINTS[faceOfMove(move)] : undefined;
  }

  private speak(): Stop | undefined {
    const { speech, preferences } = this.needs;
    const instruction = this.paced.instruction.value;
    const language = preferences.language.value;
    if (!speech || !instruction || !this.paced.isSpoken || !preferences.settings.value.speech)
      return undefined;
    untracked(() => speech.say(instructionFor(instruction, language).join(' '), language));
    return () => speech.stop();
  }
}
