// A share of a search that one thread does by itself: a depth-first walk from some states.
import { layerOf } from './layers.ts';
import type { Space } from './space.ts';

/**
 * A Bloom filter of every state within some number of turns of the goal. It may let a further state by, which costs
 * only time, but never turns a near one away. A state's three bits are in one word, so a look costs one cache miss.
 */
export type Filter = Int32Array;

interface Walk {
  readonly space: Space;
  readonly states: readonly (readonly number[])[];
  /** The turns to make first, and how many more to try after them. */
  readonly prefix: readonly number[];
  readonly depth: number;
}

export type Job =
  /** Adds every state on the way to a filter, which other threads may be filling too. */
  | (Walk & { readonly fill: Filter; readonly isShared: boolean })
  /** Finds the ways to the goal of exactly this length, up to so many. There is a filter for each small distance. */
  | (Walk & { readonly filters: readonly Filter[]; readonly most: number });

/** The solutions, as numbers of turns. */
export function runJob(job: Job): number[][] {
  const walker = new Walker(job);
  for (const state of job.states) walker.walkFrom(state);
  return walker.found;
}

function wordOf(filter: Filter, hash: number): number {
  return hash & (filter.length - 1);
}

function bitsOf(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17));
}

class Walker {
  readonly found: number[][] = [];
  private readonly space: Space;
  private readonly size: number;
  private readonly length: number;
  /** The state after each number of turns, end to end. */
  private readonly rows: Int32Array;
  private readonly path: Int32Array;
  /** After each number of turns, the hashes that each further turn gives. */
  private readonly hashes: Int32Array;

  constructor(private readonly job: Job) {
    this.space = job.space;
    this.size = job.states[0].length;
    this.length = job.prefix.length + job.depth;
    this.rows = new Int32Array((this.length + 1) * this.size);
    this.path = new Int32Array(this.length);
    this.hashes = new Int32Array(this.length * job.space.turnCount);
  }

  walkFrom(state: readonly number[]): void {
    const { job } = this;
    const ply = job.prefix.length;
    const last = ply > 0 ? layerOf(job.prefix[ply - 1]) : this.space.followers.length - 1;
    this.rows.set(state);
    job.prefix.forEach((turn, at) => this.turn(at, turn));
    if ('fill' in job) this.fillFrom(ply, last, this.hashAt(ply), job);
    else this.searchFrom(ply, last, job);
  }

  private fillFrom(ply: number, last: number, hash: number, job: Extract<Job, { fill: Filter }>): void {
    add(job, hash);
    if (ply === this.length) return;
    const layers = this.space.followers[last];
    const first = this.hashTurns(ply, layers);
    for (let at = 0; at < 3 * layers.length; at++) {
      const after = this.hashes[first + at];
      if (ply + 1 === this.length) add(job, after);
      else if (this.changesState(ply, 3 * layers[(at / 3) | 0] + (at % 3), after !== hash))
        this.fillFrom(ply + 1, layers[(at / 3) | 0], after, job);
    }
  }

  private searchFrom(ply: number, last: number, job: Extract<Job, { most: number }>): void {
    const isSolved = this.isSolved(ply);
    if (isSolved && ply === this.length) this.found.push([...this.path]);
    if (isSolved || ply === this.length || this.found.length >= job.most) return;
    const layers = this.space.followers[last];
    const filter = job.filters.at(this.length - ply - 1);
    const first = filter ? this.hashTurns(ply, layers) : 0;
    for (let at = 0; at < 3 * layers.length; at++) {
      if (filter && !mayHave(filter, this.hashes[first + at])) continue;
      this.turn(ply, 3 * layers[(at / 3) | 0] + (at % 3));
      this.searchFrom(ply + 1, layers[(at / 3) | 0], job);
    }
  }

  /** Works out the hashes after the layers' turns without making them, and says where they begin. */
  private hashTurns(ply: number, layers: readonly number[]): number {
    const first = ply * this.space.turnCount;
    for (let at = 0; at < layers.length; at++) this.hashLayer(ply, 3 * layers[at], first + 3 * at);
    return first;
  }

  private hashLayer(ply: number, turn: number, into: number): void {
    const { rows, hashes, size } = this;
    const { hashesAfter } = this.space;
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let at = ply * size, end = at + size; at < end; at++) {
      const cell = rows[at] + turn;
      once = (once + hashesAfter[cell]) | 0;
      twice = (twice + hashesAfter[cell + 1]) | 0;
      thrice = (thrice + hashesAfter[cell + 2]) | 0;
    }
    hashes[into] = once;
    hashes[into + 1] = twice;
    hashes[into + 2] = thrice;
  }

  private turn(ply: number, turn: number): void {
    const { rows, size } = this;
    const { rowsAfter } = this.space;
    this.path[ply] = turn;
    for (let at = ply * size, end = at + size; at < end; at++) rows[at + size] = rowsAfter[rows[at] + turn];
  }

  /** Makes a turn. One that changes nothing is on no shortest way to any state, so a filter can do without it. */
  private changesState(ply: number, turn: number, isHashChanged: boolean): boolean {
    this.turn(ply, turn);
    return isHashChanged || this.stateAt(ply + 1).some((row) => !this.stateAt(ply).includes(row));
  }

  private isSolved(ply: number): boolean {
    const { rows, size } = this;
    for (const allowed of this.space.endings) {
      let at = 0;
      while (at < size && allowed[rows[ply * size + at]] === 1) at++;
      if (at === size) return true;
    }
    return false;
  }

  private stateAt(ply: number): Int32Array {
    return this.rows.subarray(ply * this.size, (ply + 1) * this.size);
  }

  private hashAt(ply: number): number {
    return this.stateAt(ply).reduce((hash, row) => (hash + this.space.hashes[row]) | 0, 0);
  }
}

function add({ fill, isShared }: Extract<Job, { fill: Filter }>, hash: number): void {
  if (isShared) Atomics.or(fill, wordOf(fill, hash), bitsOf(hash));
  else fill[wordOf(fill, hash)] |= bitsOf(hash);
}

function mayHave(filter: Filter, hash: number): boolean {
  const bits = bitsOf(hash);
  return (filter[wordOf(filter, hash)] & bits) === bits;
}
