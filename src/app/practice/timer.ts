import { apply, type Cube, isSolved, SOLVED } from '../../cube/cube.ts';
import { invert, isRotation, layerAt, type Move } from '../../cube/move.ts';
import { orientationOf } from '../../cube/orientation.ts';
import { SCHEMES } from '../../cube/scheme.ts';
import { format } from '../../notation/format.ts';
import { formatTimedMoves } from '../../practice/replay.ts';
import { DNF } from '../../practice/solve.ts';
import { readTypedTime } from '../../practice/typed-time.ts';
import type { TimedMove } from '../../timeline/attempt.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import { type Stop, together } from '../ports.ts';
import type { PracticeChoices } from './choices.ts';
import { IDLE, type Phase, started } from './phase.ts';
import type { ScrambleList } from './scramble-list.ts';
import type { Sessions } from './sessions.ts';
import type { RealResult, Target, TimingNeeds } from './smart-timing.ts';
import type { TimingRules } from './stackmat.ts';
import { TimedActivity } from './timed-activity.ts';

/** Times solves. On screen, a scramble arms it, the first turn starts it, and the solved cube stops it. */
export class Timer extends TimedActivity {
  /** The solve on screen so far. */
  private solve = { setup: [] as readonly Move[], moves: [] as TimedMove[], assisted: false };

  constructor(
    private readonly needs: TimingNeeds & Needs<'scrambles'>,
    private readonly choices: { readonly value: PracticeChoices },
    private readonly sessions: Sessions,
    readonly scrambles: ScrambleList,
  ) {
    super(needs, () => choices.value, { scramble: () => needs.scrambles.take('random-state') });
  }

  override enter(): Stop {
    const fetchScramble = (isReal: boolean): void => {
      if (isReal && !this.hasScramble()) void this.scrambles.next();
    };
    return together(this.isReal.subscribe(fetchScramble), super.enter());
  }

  handedOver(): void {
    this.solve.assisted = true;
  }

  /** A time from another timer. Says whether it could be read. */
  typeTime(text: string): boolean {
    const timing = readTypedTime(text);
    if (!timing) return false;
    this.stackmat.cancel();
    this.finishReal(timing);
    return true;
  }

  /** A solve that has begun is kept as a DNF, since nothing may be lost. */
  giveUp(): void {
    if (!this.isReal.value) this.finishOnScreen(this.needs.time.now(), DNF);
    this.stackmat.giveUp();
  }

  protected rules(): TimingRules {
    return this.choices.value;
  }

  protected hasScramble(): boolean {
    return this.scrambles.moves.value !== undefined;
  }

  protected begin(): void {
    this.sessions.begin();
  }

  protected finishReal(result: RealResult): void {
    const { scramble } = this.scrambles.state.value;
    const regrip = result.moves ? format(backToWhiteOnTop(this.scrambles.moves.value ?? [])) : '';
    this.sessions.record({ moves: '', ...result, scramble: `${scramble} ${regrip}`.trim(), assisted: false });
    void this.scrambles.next();
  }

  /** A smart cube reports only faces, so a scramble with other moves is made in another way. */
  protected target(): Target | undefined {
    const moves = this.scrambles.moves.value;
    if (!moves) return undefined;
    const cube = apply(SOLVED, [...moves, ...backToWhiteOnTop(moves)]);
    const isOfFaces = moves.every(({ layers }) => layers === layerAt(1) || layers === layerAt(-1));
    return { cube, scheme: SCHEMES.wca, scramble: isOfFaces ? moves : undefined };
  }

  protected followSmart(cube: Cube): void {
    if (isSolved(cube)) this.smart.stop();
  }

  protected changeScramble(way: 'next' | 'back'): void {
    if (way === 'next') void this.scrambles.next();
    else this.scrambles.previous();
  }

  /** No scramble goes over a solve that is running, or over one that is still on its way. */
  protected nextOnScreen(): void {
    const isBusy = this.phase.value.name === 'running' || this.screenCube.waiting;
    if (!isBusy) this.screenCube.take({ type: 'scramble' });
  }

  protected follow(change: Change): void {
    if (this.isReal.value) return;
    if (change.type === 'opened') return this.onNewCube(change.by === 'scramble');
    if (this.phase.value.name === 'idle') return;
    // A typed line takes no time, so it cannot be raced.
    const isLine = change.type === 'turned' && change.source === 'line' && !change.moves.every(isRotation);
    if (change.type === 'stepped' || isLine) this.solve.assisted = true;
    if (change.type === 'turned' && change.amends) this.solve.moves.pop();
    this.turn(change.moves, change.type === 'turned' ? change.at : this.needs.time.now());
  }

  private onNewCube(isScramble: boolean): void {
    this.giveUp();
    if (!isScramble) return;
    const ready: Phase = { name: 'ready' };
    this.begin();
    this.solve = { setup: this.screenCube.timeline.value.recording.setup, moves: [], assisted: false };
    this.phase.value = ready;
    this.screenCube.queue.afterwards(() => {
      if (this.phase.peek() === ready && this.rules().inspection)
        this.phase.value = { name: 'inspecting', since: this.needs.time.now() };
    });
  }

  private turn(moves: readonly Move[], at: number): void {
    if (this.phase.value.name !== 'running' && !moves.every(isRotation))
      this.phase.value = started(this.phase.value, at);
    const phase = this.phase.value;
    const ms = phase.name === 'running' ? at - phase.since : 0;
    for (const move of moves) this.solve.moves.push({ move, ms });
    if (isSolved(this.screenCube.moment.value.cube)) this.finishOnScreen(at);
  }

  private finishOnScreen(at: number, penalty?: number): void {
    const phase = this.phase.value;
    if (phase.name !== 'running') return;
    const { setup, moves, assisted } = this.solve;
    this.phase.value = IDLE;
    const result = { ms: at - phase.since, penalty: penalty ?? phase.penalty, assisted };
    this.sessions.record({ ...result, scramble: format(setup), moves: formatTimedMoves(moves) });
  }
}

function backToWhiteOnTop(scramble: readonly Move[]): Move[] {
  return invert(orientationOf(apply(SOLVED, scramble))?.moves ?? []);
}
