import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { centreOf, type Face } from '../../cube/geometry.ts';
import { faceOfMove, isRotation } from '../../cube/move.ts';
import { type Instruction, instructionFor } from '../../text/instruction.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import { type Stop, together } from '../ports.ts';
import type { Viewpoint } from '../view.ts';
import { Autoplay } from './autoplay.ts';

export type FollowAlongNeeds = Needs<'time' | 'device' | 'keepAwake' | 'preferences' | 'speech'>;

interface Steps {
  readonly game: Game;
  readonly instruction: ReadonlySignal<Instruction | undefined>;
  /** Takes one step, and says whether the next may follow by itself. */
  advance(): boolean;
}

const PACE_MS = { slow: 7000, normal: 4500, fast: 2500 };
const REPLAY_MS = 700;
/** For the faces that cannot be seen from home. None of these looks like another way to hold the cube. */
const VIEWPOINTS: Partial<Record<Face, Viewpoint>> = {
  L: { seeing: [centreOf('L'), centreOf('U'), centreOf('F')] },
  D: { seeing: [centreOf('D'), centreOf('F'), centreOf('R')] },
  B: 'over-the-top',
};

/** What helps someone whose hands are on a cube: the arrow, the camera, a pace, speech, and a screen that stays on. */
export class FollowAlong {
  readonly autoplay: Autoplay;
  readonly arrow = computed(() => this.steps.instruction.value?.move);
  /** It shows the face that is to turn, and stays where it is until the turn on show is over. */
  readonly viewpoint = signal<Viewpoint | undefined>();

  constructor(
    private readonly needs: FollowAlongNeeds,
    private readonly steps: Steps,
  ) {
    this.autoplay = new Autoplay(needs);
  }

  enter(): Stop {
    return together(
      this.needs.keepAwake(),
      effect(() => this.speak()),
      effect(() => this.aimCamera()),
      () => this.autoplay.stop(),
    );
  }

  /** Shows the move that is asked for, and goes back to before it. */
  replay(): void {
    if (this.arrow.value) this.steps.game.queue.preview(this.arrow.value, REPLAY_MS);
  }

  toggleAutoplay(): void {
    const paceMs = (): number => PACE_MS[this.needs.preferences.settings.value.pace];
    if (this.autoplay.playing.value) this.autoplay.stop();
    else this.autoplay.start(() => this.steps.advance(), paceMs, this.arrow.value ? paceMs() : 0);
  }

  private aimCamera(): void {
    const arrow = this.arrow.value;
    if (this.steps.game.busy.value) return;
    this.viewpoint.value = arrow && !isRotation(arrow) ? VIEWPOINTS[faceOfMove(arrow)] : undefined;
  }

  private speak(): Stop | undefined {
    const { speech, preferences } = this.needs;
    const instruction = this.steps.instruction.value;
    const language = preferences.language.value;
    if (!speech || !instruction || !preferences.settings.value.speech) return undefined;
    untracked(() => speech.say(instructionFor(instruction, language).join(' '), language));
    return () => speech.stop();
  }
}
