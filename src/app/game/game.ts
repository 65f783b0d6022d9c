import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { apply, isSameCube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { colours, schemeOf, SCHEMES } from '../../cube/scheme.ts';
import { isByHand } from '../../timeline/attempt.ts';
import { elapsedMs, running } from '../../timeline/clock.ts';
import {
  type History,
  newHistory,
  redone,
  trimmed,
  undone,
  withComments,
  withNewTimeline,
  withPresent,
  withTurns,
} from '../../timeline/history.ts';
import { moveAt, movesBetween, type Start } from '../../timeline/recording.ts';
import { saveHistory } from '../../timeline/saved.ts';
import {
  hasRoomFor,
  momentOf,
  newTimeline,
  startAtCursor,
  type Timeline,
  type TurnInput,
  withClockStopped,
  withScheme,
} from '../../timeline/timeline.ts';
import type { Animator, Stop, Time } from '../ports.ts';
import { type CubeInput, handle, type Handlers, type Input, withSuffix } from '../input/input.ts';
import type { Scramble } from '../solver/scrambles.ts';
import type { Change } from './change.ts';
import { CommandQueue } from './command-queue.ts';
import { finishAfter } from './finish.ts';
import { Playback } from './playback.ts';
import { TurnQueue } from './queue.ts';
import { Seeker } from './seeker.ts';

export interface GameOptions {
  /** The colours of a cube that has none of its own; a shop's by default. */
  readonly usualScheme?: () => string;
  readonly scramble?: () => Scramble;
  /** Reaching a solved cube is no achievement here, and is not remarked on. */
  readonly quiet?: boolean;
  /** The game's one listener is its owner. */
  readonly onChange?: (change: Change) => void;
}

interface GamePorts {
  readonly time: Time;
  readonly animator: Animator;
  readonly turnMs: () => number;
  readonly scramble: () => Scramble;
  readonly reducedMotion: ReadonlySignal<boolean>;
  readonly onTurnShown: () => void;
  readonly onFull: () => void;
}

const SCRAMBLE_MS = 2100;
const MOST_PAST_ENTRIES = 200;

/** One screen's cube. Every input changes the history at once, and the queue catches up. */
export class Game {
  readonly history: Signal<History>;
  readonly queue: TurnQueue;
  readonly seeker: Seeker;
  readonly playback: Playback;
  readonly finish: ReadonlySignal<number | undefined>;
  readonly lastChange = signal<Change | undefined>();
  readonly timeline = computed((): Timeline => this.history.value.present);
  readonly moment = computed(() => momentOf(this.timeline.value));
  readonly schemeName = computed(
    () => this.timeline.value.recording.scheme ?? this.options.usualScheme?.() ?? 'wca',
  );
  readonly scheme = computed(() => schemeOf(this.schemeName.value) ?? SCHEMES.wca);
  readonly stickers = computed(() => colours(this.moment.value.cube, this.scheme.value));
  readonly busy = computed(() => this.commands.isBlocked.value || this.queue.turning.value);
  /** Derived from the latest change once its turns have been shown, so the next change ends it. */
  readonly ending = computed((): 'congratulation' | 'solved' | undefined => {
    const change = this.lastChange.value;
    if (!change || change.type === 'opened' || !change.solves || this.options.quiet) return undefined;
    if (this.busy.value || this.queue.partMove.value) return undefined;
    return change.type === 'turned' && isByHand(change.source) ? 'congratulation' : 'solved';
  });
  private readonly commands = new CommandQueue();
  private readonly handlers: Handlers<CubeInput> = {
    turn: (input) => this.turn(input, this.history.value, input.moves),
    amend: ({ suffix }) => this.amend(suffix),
    comment: ({ labels }) => this.comment(labels),
    open: ({ timeline }) => this.enter(timeline, 'handover'),
    hold: ({ partMove }) => this.queue.hold(partMove),
    'let-go': () => this.queue.letGo(this.ports.turnMs()),
    scramble: () => this.scramble(),
    reset: () => this.enter(newTimeline(), 'reset'),
    undo: ({ moves }) => this.seeker.undo(moves),
    redo: ({ moves }) => this.seeker.redo(moves),
    seek: ({ index }) => this.seeker.seek(index),
    scrub: ({ position }) => this.seeker.scrub(position),
    play: () => this.playback.play(),
    pause: () => this.playback.pause(),
  };
  /** The last move and the history before it, for as long as a suffix or a slice's other face may follow. */
  private amendable: { turning: TurnInput; before: History } | undefined;

  constructor(
    history: History,
    private readonly ports: GamePorts,
    private readonly options: GameOptions,
  ) {
    this.history = signal(history);
    this.queue = new TurnQueue(momentOf(history.present).cube, ports);
    this.seeker = new Seeker(this.history, this.queue, ports, (change) => this.report(change));
    this.playback = new Playback(this.timeline, ports.time, (index, ms) =>
      this.inOrder(() => this.seeker.seek(index, ms)),
    );
    const isCelebrated = (): boolean => this.ending.value === 'congratulation' && !ports.reducedMotion.value;
    this.finish = finishAfter(
      computed(() => (isCelebrated() ? this.lastChange.value : undefined)),
      ports.animator,
    );
  }

  /** A scramble is on its way, and input waits for it. */
  get waiting(): boolean {
    return this.commands.isBlocked.value;
  }

  /** A game that has usual colours goes back to them. Any other keeps those of its cube. */
  get schemeOfNextCube(): string | undefined {
    return this.options.usualScheme ? undefined : this.timeline.value.recording.scheme;
  }

  take(input: Input): void {
    if (!(input.type in this.handlers)) return;
    this.inOrder(() => {
      if (input.type !== 'amend') this.amendable = undefined;
      this.playback.pause();
      handle(this.handlers, input);
    });
  }

  wouldReplaceCube({ type }: Input): boolean {
    const history = this.history.value;
    if (type === 'undo') return !undone(history, this.ports.time.now()).turns;
    if (type === 'redo') return !redone(history, this.ports.time.now()).turns;
    return type === 'scramble' || type === 'reset' || type === 'open';
  }

  /** Runs a command once any scramble that was asked for before it has arrived. */
  inOrder(command: () => void): void {
    this.commands.run(command);
  }

  open(timeline: Timeline): void {
    this.inOrder(() => this.enter(timeline, 'handover'));
  }

  /** For a timeline that is made from text, and has no past. The cube turns if it is one move further on. */
  show(timeline: Timeline): void {
    const before = this.moment.value.cube;
    const last = movesBetween(timeline.recording, Math.max(0, timeline.cursor - 1), timeline.cursor);
    this.playback.pause();
    this.history.value = newHistory(timeline);
    const { cube } = this.moment.value;
    if (isSameCube(before, cube)) return;
    if (isSameCube(apply(before, last), cube)) this.queue.push(last, this.ports.turnMs());
    else this.queue.jump(cube);
  }

  /** Takes a saved history in place of its own, and tells nobody. */
  restore(history: History): void {
    this.history.value = history;
    this.rest();
    this.queue.jump(this.moment.value.cube);
  }

  /** Its history as it is stored, with or without the steps of Undo. */
  save(form: 'whole' | 'short' = 'whole'): object {
    const history = this.history.value;
    return saveHistory(
      form === 'whole' ? history : { ...history, past: [], future: [] },
      this.ports.time.now(),
    );
  }

  openInColours(scheme: string): void {
    this.inOrder(() => this.enter(withScheme(this.timeline.value, scheme), 'handover'));
  }

  /** Other input has come, so a suffix is no longer meant for the last key's move. */
  closeToSuffix(): void {
    this.inOrder(() => {
      this.amendable = undefined;
    });
  }

  /** The face that a smart cube has just turned was half of this slice. Says whether that turn could still be replaced. */
  amendToSlice(slice: Move): boolean {
    if (this.amendable?.turning.source !== 'smart') return false;
    const { turning, before } = this.amendable;
    const rest = { ...slice, layers: slice.layers | turning.moves[0].layers };
    this.turn({ ...turning, moves: [slice] }, before, [rest]);
    return true;
  }

  dropOwnColours(): void {
    this.closeToSuffix();
    this.history.value = withPresent(this.history.value, withScheme(this.timeline.value, undefined));
  }

  /** The cube as it now is, in its colours, for another game to begin with. */
  start(): Start {
    return { ...startAtCursor(this.timeline.value), scheme: this.schemeName.value };
  }

  /** The whole timeline in its colours, for another screen. */
  inOwnColours(): Timeline {
    return withScheme(this.timeline.value, this.schemeName.value);
  }

  elapsedMs(): number {
    return elapsedMs(this.timeline.value.clock, this.ports.time.now());
  }

  pauseClock(): Stop {
    const { time } = this.ports;
    const { clock, recording } = this.timeline.value;
    this.history.value = withPresent(this.history.value, withClockStopped(this.timeline.value, time.now()));
    return () => {
      const present = this.timeline.value;
      if (clock.since === undefined || present.recording !== recording) return;
      this.history.value = withPresent(this.history.value, { clock: running(present.clock, time.now()) });
    };
  }

  /** For when it goes out of sight: nothing moves by itself any more, and nothing is left half shown. */
  rest(): void {
    this.playback.pause();
    this.queue.jump();
    this.amendable = undefined;
    this.seeker.scrubbed.value = undefined;
    this.lastChange.value = undefined;
  }

  private comment(labels: TurnInput['labels']): void {
    this.history.value = withComments(this.history.value, labels);
  }

  /** `made` takes the cube from where it is to the result. */
  private turn(turning: TurnInput, before: History, made: readonly Move[]): void {
    const { moves, source, at } = turning;
    if (moves.length === 0) return;
    if (!hasRoomFor(before.present, moves)) return this.refuse();
    const amends = before !== this.history.value;
    this.history.value = trimmed(withTurns(before, turning), MOST_PAST_ENTRIES);
    this.queue.push(made, this.ports.turnMs());
    if (source === 'key' || source === 'smart') this.amendable = { turning, before };
    const { recording, cursor } = this.timeline.value;
    const solves = moveAt(recording, cursor - 1)?.solves ?? false;
    this.report({ type: 'turned', moves, made, source, at, amends, solves });
  }

  private refuse(): void {
    this.queue.letGo(this.ports.turnMs());
    this.ports.onFull();
  }

  private amend(suffix: "'" | '2'): void {
    if (this.amendable?.turning.source !== 'key') return;
    const { turning, before } = this.amendable;
    const [move] = turning.moves;
    const { turns } = withSuffix(move, suffix);
    const difference = { ...move, turns: (turns - move.turns) % 4 };
    this.turn({ ...turning, moves: [{ ...move, turns }] }, before, [difference]);
  }

  private scramble(): void {
    const show = (setup: readonly Move[]): void => {
      this.enter(newTimeline({ setup }), 'scramble');
    };
    const scramble = (this.options.scramble ?? this.ports.scramble)();
    if (scramble instanceof Promise) this.commands.awaitValue(scramble, show);
    else show(scramble);
  }

  private enter(timeline: Timeline, by: 'scramble' | 'reset' | 'handover'): void {
    const { origin, setup } = timeline.recording;
    this.playback.pause();
    this.amendable = undefined;
    this.history.value = trimmed(
      withNewTimeline(this.history.value, timeline, this.ports.time.now()),
      MOST_PAST_ENTRIES,
    );
    this.queue.jump(by === 'scramble' ? origin : this.moment.value.cube);
    if (by === 'scramble') this.queue.push(setup, this.ports.turnMs() === 0 ? 0 : SCRAMBLE_MS / setup.length);
    this.report({ type: 'opened', by });
  }

  private report(change: Change): void {
    this.seeker.scrubbed.value = undefined;
    this.lastChange.value = change;
    this.options.onChange?.(change);
  }
}
