import { batch, type ReadonlySignal, signal } from '@preact/signals-core';
import { apply, type Cube } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import type { Ports, Stop } from '../ports.ts';

interface Turn {
  readonly move: Move;
  readonly result: Cube;
  readonly from: number;
  readonly ms: number;
  /** The time by which it must be over. */
  readonly due: number;
  readonly afterwards: (() => void)[];
}

interface QueuePorts extends Pick<Ports, 'time' | 'animator'> {
  /** A layer has come to rest in a new place. Turns that are skipped in the same moment add no call of their own. */
  readonly onTurnShown: () => void;
}

const MOST_BEHIND_MS = 2700;
/** How late a turn may come before those ahead of it hurry. */
const SLACK_MS = 450;
/** A turn with less time than this would not be seen, and is skipped. */
const SHORTEST_MS = 24;
const LONGEST_QUEUE = Math.floor(MOST_BEHIND_MS / SHORTEST_MS);
const HALF_TURN_PACE = 1.35;

/** What is on show, which trails the timeline: a cube, and one part-made move on it. */
export class TurnQueue {
  private readonly cube;
  private readonly held = signal<Move | undefined>();
  private readonly busy = signal(false);
  private pending: Turn[] = [];
  private cancelTween: Stop | undefined;

  constructor(
    cube: Cube,
    private readonly ports: QueuePorts,
  ) {
    this.cube = signal(cube);
  }

  get shown(): ReadonlySignal<Cube> {
    return this.cube;
  }

  /** Its `turns` may be a fraction. */
  get partMove(): ReadonlySignal<Move | undefined> {
    return this.held;
  }

  get turning(): ReadonlySignal<boolean> {
    return this.busy;
  }

  /** Queues moves at `ms` a quarter turn. The first goes on from where a drag holds the same layers. */
  push(moves: readonly Move[], ms: number): void {
    const excess = Math.max(0, moves.length - LONGEST_QUEUE);
    if (excess > 0) this.jump(apply(this.last(), moves.slice(0, excess)));
    const due =
      this.ports.time.now() + Math.min(MOST_BEHIND_MS, moves.length * ms * HALF_TURN_PACE + SLACK_MS);
    for (const move of moves.slice(excess)) {
      const from = this.heldTurns(move);
      const result = apply(this.last(), [move]);
      const share = Math.min(Math.sqrt(Math.max(0.3, Math.abs(move.turns - from))), HALF_TURN_PACE);
      this.pending.push({ move, result, from, ms: ms * share, due, afterwards: [] });
    }
    if (!this.cancelTween || ms === 0 || this.pending.length > 2 * LONGEST_QUEUE) this.advance();
  }

  /** Drops every turn, and shows the cube that they lead to or another one. */
  jump(cube: Cube = this.last()): void {
    batch(() => {
      this.settle(this.pending.length);
      this.cube.value = cube;
      this.busy.value = false;
    });
  }

  /** Shows layers part-way round, as a drag or the scrubber holds them. */
  hold(partMove: Move | undefined): void {
    batch(() => {
      this.jump();
      this.held.value = partMove;
    });
  }

  /** Shows a move being made, and then the cube as it was. Whatever else is pushed simply comes after. */
  preview(move: Move, ms: number): void {
    this.jump();
    const due = this.ports.time.now() + ms + SLACK_MS;
    this.pending.push({ move, result: this.last(), from: 0, ms, due, afterwards: [] });
    this.advance();
  }

  /** Lets layers that are being held fall back. */
  letGo(ms: number): void {
    const held = this.pending.length === 0 ? this.held.peek() : undefined;
    if (held) this.push([{ ...held, turns: 0 }], ms);
  }

  /** Calls back when all that is queued now has been shown. */
  afterwards(callback: () => void): void {
    if (this.pending.length === 0) callback();
    else this.pending[this.pending.length - 1].afterwards.push(callback);
  }

  private last(): Cube {
    return this.pending.at(-1)?.result ?? this.cube.peek();
  }

  private heldTurns({ axis, layers }: Move): number {
    const held = this.pending.length === 0 ? this.held.peek() : undefined;
    return held?.axis === axis && held.layers === layers ? held.turns : 0;
  }

  private advance(finished = 0): void {
    const [first] = this.pending;
    batch(() => {
      this.settle(finished);
      while (this.pending.length > 0 && this.pace() < SHORTEST_MS) this.settle(1);
      this.busy.value = this.pending.length > 0;
      if (this.pending.length > 0 && !this.cancelTween) this.animate(this.pending[0]);
    });
    if (first !== this.pending[0] && first?.move.turns) this.ports.onTurnShown();
  }

  /** The time that the next turn may take, if every turn behind it is to be over when it is due. */
  private pace(): number {
    const now = this.ports.time.now();
    const limits = this.pending.map(({ due, ms }, ahead) => (ms === 0 ? 0 : (due - now) / (ahead + 1)));
    return Math.min(this.pending[0].ms, ...limits);
  }

  private animate({ move, from }: Turn): void {
    this.held.value = { ...move, turns: from };
    this.cancelTween = this.ports.animator({
      from,
      to: Math.abs(move.turns) > 4 ? move.turns % 4 : move.turns,
      ms: this.pace(),
      // A layer that is released from a drag is already moving.
      pace: from === 0 ? 'from-rest' : 'slowing',
      onUpdate: (turns) => {
        this.held.value = { ...move, turns };
      },
      onDone: () => this.advance(1),
    });
  }

  private settle(count: number): void {
    this.cancelTween?.();
    this.cancelTween = undefined;
    this.held.value = undefined;
    for (const turn of this.pending.splice(0, count)) {
      this.cube.value = turn.result;
      turn.afterwards.forEach((callback) => callback());
    }
  }
}
