import { computed, effect, signal, untracked } from '@preact/signals-core';
import { centreOf, type Face } from '../../cube/geometry.ts';
import { faceOfMove, isRotation } from '../../cube/move.ts';
import { colours } from '../../cube/scheme.ts';
import type { SolverName } from '../../cube/strategies.ts';
import { isTooLarge } from '../../notation/parse.ts';
import { stickersIn } from '../../notation/sticker-text.ts';
import { instructionFor } from '../../text/page/follow.ts';
import type { Activity } from '../activity.ts';
import type { Needs } from '../context.ts';
import type { Game } from '../game/game.ts';
import type { Change, Input } from '../game/input.ts';
import { Autoplay } from '../guide/autoplay.ts';
import { Guide } from '../guide/guide.ts';
import { stepByKey } from '../guide/step-keys.ts';
import type { KeyPress } from '../input/keys.ts';
import type { Stop } from '../ports.ts';
import type { Overlay, Viewpoint } from '../view.ts';

export type FollowerNeeds = Needs<
  'newGame' | 'newWorker' | 'time' | 'device' | 'tabStorage' | 'keepAwake' | 'preferences' | 'speech'
>;

const PACE_MS = { slow: 7000, normal: 4500, fast: 2500 };
const REPLAY_MS = 700;
/** For the faces that cannot be seen from home. None of these looks like another way to hold the cube. */
const VIEWPOINTS: Partial<Record<Face, Viewpoint>> = {
  L: { seeing: [centreOf('L'), centreOf('U'), centreOf('F')] },
  D: { seeing: [centreOf('D'), centreOf('F'), centreOf('R')] },
  B: 'over-the-top',
};

/** Following a solution with a real cube in the hands: first the hold, and then one move at a time. */
export class Follower implements Activity {
  readonly game: Game;
  readonly guide: Guide;
  readonly autoplay: Autoplay;
  readonly method = signal<SolverName>('two-phase');
  /** The person has not yet said that their cube is held like this one. */
  readonly holding = signal(true);
  /** What to do now. There is none while a solution is being found. */
  readonly instruction = computed(() => {
    const place = this.guide.place.value;
    const stickers = colours(this.game.moment.value.cube, this.game.scheme.value);
    return place && { stickers, move: place.next, isHold: this.holding.value && place.next !== undefined };
  });
  readonly overlay = computed((): Overlay => {
    const instruction = this.instruction.value;
    return { arrow: instruction?.isHold ? undefined : instruction?.move };
  });
  /** It stays where it is until the turn on show is over. */
  readonly viewpoint = signal<Viewpoint | undefined>();

  constructor(
    private readonly needs: FollowerNeeds,
    private readonly onStickers: (text: string) => void,
  ) {
    const onChange = (change: Change): void => this.follow(change);
    this.game = needs.newGame({ key: 'cubist.solve-game', storage: needs.tabStorage, onChange });
    this.guide = new Guide(this.game, needs, () => this.method.value);
    this.autoplay = new Autoplay(needs, () => PACE_MS[needs.preferences.settings.value.pace]);
    effect(() => this.aimCamera());
  }

  get canSpeak(): boolean {
    return this.needs.speech !== undefined;
  }

  enter(): Stop {
    const stops = [
      this.needs.keepAwake(),
      effect(() => this.speak()),
      () => this.autoplay.stop(),
      () => this.stopShortening(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  take(input: Input): void {
    this.autoplay.stop();
    this.game.take(input);
  }

  keyDown(press: KeyPress): boolean {
    return stepByKey(press, this);
  }

  /** A cube that is pasted into the Moves box would be valid moves too. */
  takeLine(text: string): boolean {
    const isStickers = !isTooLarge(text) && stickersIn(text, true) !== undefined;
    if (isStickers) this.onStickers(text);
    return isStickers;
  }

  tap(): void {
    this.next();
  }

  next(): void {
    this.autoplay.stop();
    this.advance();
  }

  back(): void {
    const place = this.guide.place.value;
    this.autoplay.stop();
    if (!place || this.holding.value) return;
    if (place.done === 0 && !place.plan.route.halfMade(place)) this.holding.value = true;
    else this.guide.back();
  }

  /** Shows the move that is asked for, and goes back to before it. */
  replay(): void {
    const { arrow } = this.overlay.value;
    if (arrow) this.game.queue.preview(arrow, REPLAY_MS);
  }

  toggleAutoplay(): void {
    if (this.autoplay.playing.value) this.autoplay.stop();
    else
      this.autoplay.start(
        () => this.advance(),
        this.holding.value ? 0 : PACE_MS[this.needs.preferences.settings.value.pace],
      );
  }

  chooseMethod(method: SolverName): void {
    this.method.value = method;
    this.autoplay.stop();
    this.guide.planAgain();
  }

  findShorter(): void {
    this.autoplay.stop();
    this.guide.findShorter();
  }

  stopShortening(): void {
    if (this.guide.planner.searching.peek()?.time) this.guide.planner.stop();
  }

  /** Says whether there are more moves. */
  private advance(): boolean {
    if (this.instruction.value?.isHold) this.holding.value = false;
    else this.guide.next();
    return this.guide.place.value?.next !== undefined;
  }

  private follow(change: Change): void {
    this.guide.follow(change);
    if (change.type === 'opened') this.holding.value = true;
    else if (this.guide.place.value) this.holding.value = false;
  }

  private aimCamera(): void {
    const { arrow } = this.overlay.value;
    if (this.game.busy.value) return;
    this.viewpoint.value = arrow && !isRotation(arrow) ? VIEWPOINTS[faceOfMove(arrow)] : undefined;
  }

  private speak(): Stop | undefined {
    const { speech, preferences } = this.needs;
    const instruction = this.instruction.value;
    const language = preferences.language.value;
    if (!speech || !instruction || !preferences.settings.value.speech) return undefined;
    untracked(() => speech.say(instructionFor(instruction, language).join(' '), language));
    return () => speech.stop();
  }
}
