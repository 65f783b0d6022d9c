import { apply, type Cube, isSameCube, SOLVED } from '../cube/cube.ts';
import { placesOf, renumbered } from '../cube/orientation.ts';
import type { Driver, Identity, Protocol, Quaternion, Report, StateReport, TurnsReport } from './driver.ts';
import { type ArrivedTurn, hasTime, type TimedTurn, TurnTimes } from './timing.ts';
import { type Tracker, trackerFrom } from './trackers.ts';

export interface SessionListener {
  /** A legal cube has been read, so the MAC is right. With a wrong one nothing is ever reported. */
  ready(cube: Cube): void;
  turned(turn: TimedTurn): void;
  /** No known turns lead to this cube. `at` is about when the last of them was made. */
  jumped(cube: Cube, at: number): void;
  battery(percent: number): void;
  gyro(quaternion: Quaternion): void;
}

export interface SessionOptions extends Identity {
  readonly protocol: Protocol;
  /** May be called several times in a row, so the caller queues the writes. */
  readonly write: (packet: Uint8Array) => void;
  readonly time: { now(): number; later(callback: () => void, ms: number): () => void };
  readonly listener: SessionListener;
  /** An earlier session's `offset`, to keep its correction. */
  readonly offset?: Cube;
}

/** How soon the cube is asked for its state: after a mismatch or a gap, between turns, and once it has been put down. */
const CHECK_MS = { mismatched: 100, still: 500, resting: 2000 };
const RESTING_AFTER_MS = 10_000;
const BATTERY_MS = 60_000;

/** How many states in a row must disagree with the turns. One alone may have overtaken a turn, or been overtaken. */
const MISMATCHES = { recover: 2, jump: 4 };

/** One connection to a smart cube: packets go in, and each turn comes out once, in order and with its time. */
export class CubeSession {
  /** Renumbers the stickers of the reported cube to give the real one. */
  offset: Cube;
  private readonly driver: Driver;
  private readonly timing = new TurnTimes();
  /** There is none until a state has been read. */
  private tracker?: Tracker;
  /** The reported cube, after the turns emitted so far. */
  private cube = SOLVED;
  private mismatches = 0;
  private heardTurnAt = -Infinity;
  private askedBatteryAt = -Infinity;
  private cancelCheck?: () => void;
  private isStopped = false;

  constructor(private readonly options: SessionOptions) {
    this.driver = options.protocol.driver(options);
    this.offset = options.offset ?? SOLVED;
  }

  /** Call it once notifications are on. It goes on asking for the cube until it is stopped. */
  start(): void {
    this.check();
  }

  receive(packet: Uint8Array, at: number): void {
    for (const report of this.driver.read(packet)) if (!this.isStopped) this.handle(report, at);
  }

  /** The cube is really this one, whose centres are at home. */
  correct(cube: Cube): void {
    this.offset = renumbered(placesOf(this.cube), cube);
    this.options.listener.jumped(this.realCube, this.options.time.now());
  }

  stop(): void {
    this.isStopped = true;
    this.cancelCheck?.();
  }

  private get realCube(): Cube {
    return renumbered(this.cube, this.offset);
  }

  private handle(report: Report, at: number): void {
    const { tracker } = this;
    if (report.type === 'reply') this.send(report.packet);
    else if (!tracker) this.begin(report, at);
    else if (report.type === 'state') this.compare(tracker, report, at);
    else if (report.type === 'turns') this.take(tracker, report, at);
    else if (report.type === 'battery') this.options.listener.battery(report.percent);
    else this.options.listener.gyro(report.quaternion);
  }

  /** Until a legal cube has come, any other report may be noise from a wrong key. */
  private begin(report: Report, at: number): void {
    if (report.type !== 'state') return;
    this.tracker = trackerFrom(report);
    this.cube = report.cube;
    // A cube that says it is solved has most likely been reset by its own app, which ends a correction.
    if (isSameCube(this.cube, SOLVED)) this.offset = SOLVED;
    this.timing.confirm(at);
    this.options.listener.ready(this.realCube);
    this.askBattery();
  }

  private take(tracker: Tracker, report: TurnsReport, at: number): void {
    const gapBefore = tracker.gap;
    const turns = tracker.take(report, this.cube, at);
    const isHistory = report.turns.every((turn) => turn.serial !== undefined && !hasTime(turn));
    if (!isHistory) this.heardTurnAt = at;
    this.emit(turns);
    if (tracker.gap?.serial !== gapBefore?.serial) this.askForMissing(tracker);
    if (!tracker.gap && turns.length > 0) this.checkAfter(CHECK_MS.still);
  }

  private compare(tracker: Tracker, state: StateReport, at: number): void {
    if (tracker.check(state, this.cube)) {
      this.mismatches = 0;
      this.timing.confirm(at);
      return;
    }
    this.mismatches++;
    const turns = this.mismatches >= MISMATCHES.recover ? tracker.recover(state, this.cube, at) : undefined;
    if (turns) this.emit(turns);
    else if (this.mismatches >= MISMATCHES.jump) this.jump(tracker, state, at);
    this.checkAfter(CHECK_MS.mismatched);
    this.askForMissing(tracker);
  }

  private emit(turns: readonly ArrivedTurn[]): void {
    for (const turn of this.timing.time(turns)) {
      this.mismatches = 0;
      this.cube = apply(this.cube, [turn.move]);
      this.options.listener.turned(turn);
    }
  }

  private jump(tracker: Tracker, state: StateReport, at: number): void {
    this.mismatches = 0;
    this.cube = state.cube;
    this.options.listener.jumped(this.realCube, this.timing.timeJump(at, this.heardTurnAt));
    this.emit(tracker.skipTo(state));
  }

  private askForMissing({ gap }: Tracker): void {
    if (!gap) return;
    this.send(this.driver.askHistory?.(gap.serial, gap.count));
    this.checkAfter(CHECK_MS.mismatched);
  }

  /** A lost last packet is never repeated, so only the cube's state can show it. */
  private check(): void {
    const isResting = this.options.time.now() - this.heardTurnAt > RESTING_AFTER_MS;
    this.checkAfter(this.tracker && isResting ? CHECK_MS.resting : CHECK_MS.still);
    if (this.tracker) this.askBattery();
    else for (const packet of this.driver.greeting ?? []) this.send(packet);
    this.send(this.driver.askState);
  }

  private checkAfter(ms: number): void {
    this.cancelCheck?.();
    if (!this.isStopped) this.cancelCheck = this.options.time.later(() => this.check(), ms);
  }

  private askBattery(): void {
    const now = this.options.time.now();
    if (now - this.askedBatteryAt < BATTERY_MS) return;
    this.askedBatteryAt = now;
    this.send(this.driver.askBattery);
  }

  private send(packet: Uint8Array | undefined): void {
    if (packet && !this.isStopped) this.options.write(packet);
  }
}
