import { batch, computed, effect, type Signal, signal, untracked } from '@preact/signals-core';
import { apply, type Cube, isSameCube, SOLVED } from '../../cube/cube.ts';
import { inverse, type Move } from '../../cube/move.ts';
import { type Scheme, SCHEMES } from '../../cube/scheme.ts';
import { formatMove } from '../../notation/format.ts';
import { formatTimedMoves } from '../../practice/replay.ts';
import { DNF, type Solve, type Timing } from '../../practice/solve.ts';
import type { TimedMove } from '../../timeline/attempt.ts';
import type { Needs } from '../context.ts';
import { ScrambleFollower } from '../follow/scramble-follower.ts';
import type { SolvingNeeds } from '../follow/solving-follower.ts';
import type { SmartInput, SmartTurn } from '../input/input.ts';
import { type Sound, type Stop, together } from '../ports.ts';
import { inColoursOf } from '../smart/smart-cube.ts';
import { CALLS_AT_SECONDS, IDLE, type Phase, started } from './phase.ts';

export type TimingNeeds = SolvingNeeds & Needs<'playSound'>;
/** A smart cube adds its moves to the time. */
export type RealResult = Timing & Partial<Pick<Solve, 'moves' | 'hasGap'>>;

/** The cube to be set up, with its centres at home when it is held in these colours. */
export interface Target {
  readonly cube: Cube;
  readonly scheme: Scheme;
  /** Face turns that end on it. */
  readonly scramble?: readonly Move[];
}

export interface SmartTimingOwner {
  readonly target: () => Target | undefined;
  readonly inspects: () => boolean;
  readonly hasSounds: () => boolean;
  readonly onBegin: () => void;
  /** The cube has changed while the clock runs. It is given in the target's hold. */
  readonly onChange: (cube: Cube) => void;
  readonly onStop: (result: RealResult) => void;
}

interface Attempt {
  /** White on top and green in front, as is `latest`. */
  readonly start: Cube;
  readonly latest: Cube;
  readonly turns: readonly SmartTurn[];
  /** When it was last turned by turns that are lost. */
  readonly jumpedAt?: number;
  /** Its first turn may have been the scramble's last, gone too far. */
  readonly mayBeOvershoot: boolean;
  /** The cube has dropped out since its last turn. */
  readonly wasAway: boolean;
}

/** A turn of the same face so soon after the scramble's last may be that face going too far. */
const OVERSHOOT_MS = 400;
/** Such a turn starts no solve if it is taken back, or if no other follows within this time. */
const SECOND_TURN_MS = 1000;

/** Works the clock with a smart cube, as `Stackmat` does with hands: the scramble arms it, and the first turn starts it. */
export class SmartTiming {
  readonly follower: ScrambleFollower;
  readonly target = computed(() => this.owner.target());
  readonly isTiming = computed(() => this.attempt.value !== undefined);
  /** A solve that began in another way ends in that way, and one that began here stays here if the cube drops out. */
  readonly isInUse = computed(
    () =>
      this.isTiming.value || (this.needs.smartCube.isConnected.value && this.phase.value.name !== 'running'),
  );
  readonly hasDroppedOut = computed(() => this.isTiming.value && !this.needs.smartCube.isConnected.value);
  readonly hasSlipped = computed(() => this.follower.guide.slip.value?.place !== undefined);
  private readonly attempt = signal<Attempt | undefined>();
  private lastScrambleTurn: SmartTurn | undefined;
  private readonly isWaiting = computed(() => this.isInUse.value && !this.isTiming.value);
  private readonly inspects = computed(() => this.owner.inspects());
  private readonly held = computed(() => {
    const cube = this.needs.smartCube.cube.value;
    return cube && inColoursOf(cube, this.target.value?.scheme ?? SCHEMES.wca, SOLVED);
  });
  private readonly isSetUp = computed(() => {
    const [held, target] = [this.held.value, this.target.value];
    return !!held && !!target && isSameCube(held, target.cube);
  });

  constructor(
    private readonly needs: TimingNeeds,
    private readonly phase: Signal<Phase>,
    private readonly owner: SmartTimingOwner,
  ) {
    this.follower = new ScrambleFollower(needs);
  }

  enter(): Stop {
    return effect(() => (this.isWaiting.value ? untracked(() => this.awaitScramble()) : undefined));
  }

  take(input: SmartInput): void {
    const [cube, attempt] = [this.needs.smartCube.cube.value, this.attempt.value];
    if (attempt) return this.goOn(attempt, input);
    if (!this.isInUse.value) return;
    const turn = input.type === 'smart-turn' ? input : undefined;
    if (cube && turn && this.phase.value.name !== 'idle') return this.start(cube, turn);
    this.lastScrambleTurn = turn;
    this.follower.take(input);
  }

  /** Stops the clock at the last turn. Nobody knows when a cube was finished that had dropped out. */
  stop(penalty?: number): void {
    const [attempt, phase] = [this.attempt.value, this.phase.value];
    if (!attempt || phase.name !== 'running') return;
    const toJump = Math.round((attempt.jumpedAt ?? -Infinity) - phase.since);
    const ms = Math.max(timedMoves(attempt.turns).at(-1)?.ms ?? 0, toJump);
    const unknown = attempt.wasAway && { penalty: DNF, abandoned: true };
    batch(() => {
      this.phase.value = IDLE;
      this.owner.onStop(this.withMoves({ ms, penalty: penalty ?? phase.penalty, ...unknown }));
    });
    this.play(penalty === DNF ? 'slip' : 'stop');
  }

  /** Ends the attempt, however its clock was stopped, and gives all that was recorded of it. */
  withMoves(timing: Timing): RealResult {
    const attempt = this.attempt.value;
    if (!attempt) return timing;
    const moves = timedMoves(attempt.turns);
    const made = moves.map(({ move }) => move);
    const endedUnseen = attempt.wasAway && !timing.abandoned;
    const hasGap = endedUnseen || !isSameCube(apply(attempt.start, made), attempt.latest);
    this.attempt.value = undefined;
    return { ...timing, moves: formatTimedMoves(moves), ...(hasGap && { hasGap }) };
  }

  private awaitScramble(): Stop {
    this.phase.value = IDLE;
    return together(
      effect(() => this.lead()),
      effect(() => this.arm()),
      this.hasSlipped.subscribe((hasSlipped) => hasSlipped && this.play('slip')),
    );
  }

  private lead(): Stop | undefined {
    const target = this.target.value;
    if (!target) return undefined;
    return untracked(() => {
      this.follower.leadTo(target.cube, target.scramble, target.scheme.join(''));
      return together(this.follower.enter(), () => this.follower.search.stop());
    });
  }

  private arm(): Stop | undefined {
    if (!this.isSetUp.value) return undefined;
    const inspects = this.inspects.value;
    const calls = (inspects ? CALLS_AT_SECONDS : []).map((seconds, at) =>
      this.needs.time.later(() => this.play(at === 0 ? 'first-call' : 'second-call'), 1000 * seconds),
    );
    this.phase.value = inspects ? { name: 'inspecting', since: this.needs.time.now() } : { name: 'ready' };
    this.play('ready');
    return together(...calls, () => {
      if (this.phase.peek().name !== 'running') this.phase.value = IDLE;
    });
  }

  private start(cube: Cube, turn: SmartTurn): void {
    const start = apply(cube, [inverse(turn.move)]);
    const mayBeOvershoot = continues(this.lastScrambleTurn, turn);
    this.owner.onBegin();
    this.phase.value = started(this.phase.value, turn.at);
    this.goOn(
      { start, latest: start, turns: [], mayBeOvershoot, wasAway: false },
      { type: 'smart-turn', ...turn },
    );
    const afterFirstTurn = this.attempt.value;
    if (!mayBeOvershoot || !afterFirstTurn) return;
    this.needs.time.later(() => this.attempt.value === afterFirstTurn && this.cancel(), SECOND_TURN_MS);
  }

  /** Nothing is recorded, and the scramble is followed again. */
  private cancel(): void {
    batch(() => {
      this.attempt.value = undefined;
      this.phase.value = IDLE;
    });
  }

  private goOn(attempt: Attempt, input: SmartInput): void {
    const cube = this.needs.smartCube.cube.value;
    if (attempt.mayBeOvershoot && attempt.turns.length === 1 && this.isSetUp.value) return this.cancel();
    const turned =
      input.type === 'smart-turn'
        ? { turns: [...attempt.turns, input], wasAway: false }
        : { jumpedAt: input.at };
    this.attempt.value = { ...attempt, ...(cube ? { latest: cube } : { wasAway: true }), ...turned };
    if (this.held.value) this.owner.onChange(this.held.value);
    else this.play('slip');
  }

  private play(sound: Sound): void {
    if (untracked(this.owner.hasSounds)) this.needs.playSound(sound);
  }
}

function continues(last: SmartTurn | undefined, { move, at }: SmartTurn): boolean {
  return !!last && formatMove(last.move) === formatMove(move) && at - last.at <= OVERSHOOT_MS;
}

/** From the first turn, by the best that is known of the cube's clock, and never backwards. */
function timedMoves(turns: readonly SmartTurn[]): TimedMove[] {
  const times = turns.map(({ at, refinedAt }) => refinedAt?.() ?? at);
  let ms = 0;
  return turns.map(({ move }, at) => {
    ms = Math.max(ms, Math.round(times[at] - times[0]));
    return { move, ms };
  });
}
