import { precisionOf } from './solve.ts';

export const AVERAGES = { single: 1, mo3: 3, ao5: 5, ao12: 12, ao50: 50, ao100: 100, ao1000: 1000 } as const;
export type AverageName = keyof typeof AVERAGES;
export const AVERAGE_NAMES = Object.keys(AVERAGES) as AverageName[];

/** An average drops 5% from each end, rounded up; a mean of 3 drops nothing. */
export function droppedFrom(size: number): number {
  return size < 5 ? 0 : Math.ceil(size / 20);
}

/** The latest results' average, and the best it has been. A DNF is infinite; too few results give nothing. */
class RollingAverage {
  current: number | undefined;
  best: number | undefined;
  /** How many results there were when the best was set. */
  bestAt = 0;
  private readonly sorted: Float64Array;
  private finishedTotal = 0;

  constructor(private readonly size: number) {
    this.sorted = new Float64Array(size).fill(Infinity);
  }

  /** `results` ends with the new one. */
  update(results: readonly number[]): void {
    const count = results.length;
    this.replace(count > this.size ? results[count - 1 - this.size] : Infinity, results[count - 1]);
    if (count < this.size) return;
    this.current = this.trimmedMean();
    if (this.best !== undefined && this.best <= this.current) return;
    this.best = this.current;
    this.bestAt = count;
  }

  private replace(old: number, added: number): void {
    const { sorted } = this;
    const from = this.placeOf(old);
    const to = this.placeOf(added) - (added > old ? 1 : 0);
    if (to > from) sorted.copyWithin(from, from + 1, to + 1);
    if (to < from) sorted.copyWithin(to + 1, to, from);
    sorted[to] = added;
    this.finishedTotal += finite(added) - finite(old);
  }

  /** The first place whose result is no better. */
  private placeOf(result: number): number {
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sorted[middle] < result) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private trimmedMean(): number {
    const { sorted, size } = this;
    const dropped = droppedFrom(size);
    if (sorted[size - 1 - dropped] === Infinity) return Infinity;
    let sum = this.finishedTotal;
    for (let at = 0; at < dropped; at++) sum -= sorted[at] + finite(sorted[size - 1 - at]);
    return rounded(sum / (size - 2 * dropped));
  }
}

/** A session's figures. Adding a result takes the same time however many came before. */
export class Statistics {
  readonly results: number[] = [];
  readonly averages = Object.fromEntries(
    AVERAGE_NAMES.map((name) => [name, new RollingAverage(AVERAGES[name])]),
  ) as Record<AverageName, RollingAverage>;
  private readonly rolling = Object.values(this.averages);
  private finished = 0;
  private total = 0;

  constructor(results: readonly number[] = []) {
    for (const result of results) this.add(result);
  }

  get best(): number | undefined {
    return this.averages.single.best;
  }

  /** It leaves DNFs out. */
  get mean(): number | undefined {
    return this.finished > 0 ? rounded(this.total / this.finished) : this.best;
  }

  /** The figures in which the last result beat an earlier best. */
  get newBests(): AverageName[] {
    const count = this.results.length;
    return AVERAGE_NAMES.filter((name) => this.averages[name].bestAt === count && count > AVERAGES[name]);
  }

  add(result: number): void {
    this.results.push(result);
    if (result < Infinity) {
      this.finished++;
      this.total += result;
    }
    for (const average of this.rolling) average.update(this.results);
  }
}

function finite(result: number): number {
  return result === Infinity ? 0 : result;
}

function rounded(ms: number): number {
  return Math.round(ms / precisionOf(ms)) * precisionOf(ms);
}
