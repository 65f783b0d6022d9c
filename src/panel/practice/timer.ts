import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { isSolved } from '../../cube/cube.ts';
import { isRotation, type Move } from '../../cube/move.ts';
import type { GameEvent } from '../../game/session.ts';
import { format } from '../../notation/format.ts';
import { formatTimedMoves } from '../../practice/replay.ts';
import { DNF, inspectionPenalty, type NewSolve } from '../../practice/solve.ts';
import type { Services } from '../services.ts';
import { tab } from '../state.ts';

/** `ready` is the wait for the first turn or the release; `since` is when inspection, or the solve, began. */
type Phase =
  | { name: 'idle' }
  | { name: 'ready'; since?: number }
  | { name: 'running'; since: number; penalty: number };
type Choices = ReadonlySignal<{ mode: 'screen' | 'real'; inspection: boolean }>;

/** Times one solve after another, from the time stamps of the input. */
export class Timer {
  readonly phase = signal<Phase>({ name: 'idle' });
  readonly held = signal(false);
  /** For the real cube. */
  readonly scramble = signal<readonly Move[] | undefined>();
  private awaitsScramble = false;
  private assisted = false;
  /** On screen: the scramble, and each move so far with the moment it was made. */
  private made = { setup: [] as readonly Move[], moves: [] as Move[], times: [] as number[] };

  constructor(
    private readonly services: Services,
    private readonly choices: Choices,
    private readonly onSolve: (solve: Omit<NewSolve, 'session'>) => unknown,
  ) {
    services.session.listen((event) => this.follow(event));
    effect(() => {
      if (tab.value === 'learn') this.assisted = true;
      // An inspection that is out of sight would run into a DNF.
      if (
        tab.value !== 'practice' &&
        this.choices.peek().mode === 'real' &&
        this.phase.peek().name === 'ready'
      )
        this.phase.value = { name: 'idle' };
    });
    void this.nextScramble();
  }

  get isReal(): boolean {
    return this.choices.value.mode === 'real';
  }

  /** Space or the pad goes down. */
  press(at: number): void {
    const { name } = this.phase.value;
    if (name === 'running' && this.isReal) this.finish(at);
    else if (this.isReal) this.held.value = this.scramble.value !== undefined;
    else if (name === 'idle' && !this.awaitsScramble) this.scrambleScreen();
  }

  release(at: number): void {
    if (!this.held.value) return;
    this.held.value = false;
    if (this.phase.value.name === 'idle' && this.choices.value.inspection)
      this.phase.value = { name: 'ready', since: at };
    else this.start(at);
  }

  /** A solve that has begun is kept as a DNF, since nothing may be lost. */
  standDown(): void {
    if (this.phase.value.name === 'running') this.finish(performance.now(), DNF);
    this.phase.value = { name: 'idle' };
  }

  private scrambleScreen(): void {
    this.awaitsScramble = true;
    this.services.session.scramble(this.services.randomState());
  }

  private follow(event: GameEvent): void {
    if (event.type === 'opened') return this.open(event.by === 'scramble');
    if (this.isReal || this.phase.value.name === 'idle') return;
    if (event.type === 'offered' || event.type === 'stepped') this.assisted = true;
    if (event.type === 'played') this.turn(event.moves, event.at);
    if (event.type === 'stepped') this.turn(event.moves, performance.now());
  }

  private open(scrambled: boolean): void {
    const isOurs = scrambled && this.awaitsScramble;
    if (scrambled) this.awaitsScramble = false;
    if (this.isReal && scrambled && this.phase.value.name === 'idle') void this.nextScramble();
    if (this.isReal) return;
    this.standDown();
    if (!isOurs) return;
    const { timeline, queue } = this.services.session;
    const ready = { name: 'ready' } as const;
    [this.assisted, this.phase.value] = [false, ready];
    this.made = { setup: timeline.setup, moves: [], times: [] };
    queue.afterwards(() => {
      if (this.phase.peek() === ready && this.choices.peek().inspection)
        this.phase.value = { ...ready, since: performance.now() };
    });
  }

  private turn(moves: readonly Move[], at: number): void {
    if (this.phase.value.name === 'ready' && !moves.every(isRotation)) this.start(at);
    const phase = this.phase.value;
    for (const move of moves)
      this.made.times[this.made.moves.push(move) - 1] = phase.name === 'running' ? at - phase.since : 0;
    if (isSolved(this.services.session.timeline.cube)) this.finish(at);
  }

  private start(at: number): void {
    const phase = this.phase.value;
    const inspected = phase.name === 'ready' ? at - (phase.since ?? at) : 0;
    this.phase.value = { name: 'running', since: at, penalty: inspectionPenalty(inspected) };
    if (this.isReal)
      [this.assisted, this.made] = [false, { setup: this.scramble.value ?? [], moves: [], times: [] }];
  }

  private finish(at: number, penalty?: number): void {
    const [phase, { setup, moves, times }] = [this.phase.value, this.made];
    if (phase.name !== 'running') return;
    this.phase.value = { name: 'idle' };
    const result = {
      at: Date.now(),
      ms: Math.floor(Math.max(0, at - phase.since)),
      penalty: penalty ?? phase.penalty,
    };
    this.onSolve({
      ...result,
      scramble: format(setup),
      comment: '',
      moves: formatTimedMoves(moves, times),
      assisted: this.assisted,
    });
    if (this.isReal) void this.nextScramble();
  }

  private async nextScramble(): Promise<void> {
    this.scramble.value = undefined;
    this.scramble.value = await this.services.randomState();
  }
}
