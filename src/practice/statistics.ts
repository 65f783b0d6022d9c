import { precisionOf } from './solve.ts';

const AVERAGES = { mo3: 3, ao5: 5, ao12: 12, ao100: 100 } as const;
export type AverageName = keyof typeof AVERAGES;

/** The latest results' average, and the best it has been. A DNF is infinite; too few results give nothing. */
class RollingAverage {
  current: number | undefined;
  best: number | undefined;
  private readonly sorted: number[] = [];

  constructor(private readonly size: number) {}

  /** `results` ends with the new one. */
  update(results: readonly number[]): void {
    const { sorted, size } = this;
    if (sorted.length === size) sorted.splice(sorted.indexOf(results[results.length - 1 - size]), 1);
    const added = results[results.length - 1];
    let at = sorted.length;
    while (at > 0 && sorted[at - 1] > added) {
      sorted[at] = sorted[at - 1];
      at--;
    }
    sorted[at] = added;
    if (sorted.length < size) return;
    this.current = this.trimmedMean();
    this.best = Math.min(this.best ?? Infinity, this.current);
  }

  /** An average drops 5% from each end, rounded up; a mean of 3 drops nothing. */
  private trimmedMean(): number {
    const dropped = this.size < 5 ? 0 : Math.ceil(this.size / 20);
    let sum = 0;
    for (let at = dropped; at < this.size - dropped; at++) sum += this.sorted[at];
    return rounded(sum / (this.size - 2 * dropped));
  }
}

/** A session's figures. Adding a result takes the same time however many came before. */
export class Statistics {
  readonly results: number[] = [];
  readonly averages = Object.fromEntries(
    Object.entries(AVERAGES).map(([name, size]) => [name, new RollingAverage(size)]),
  ) as Record<AverageName, RollingAverage>;
  best: number | undefined;
  private readonly rolling = Object.values(this.averages);
  private finished = 0;
  private total = 0;

  constructor(results: readonly number[] = []) {
    for (const result of results) this.add(result);
  }

  /** It leaves DNFs out. */
  get mean(): number | undefined {
    return this.finished > 0 ? rounded(this.total / this.finished) : this.best;
  }

  add(result: number): void {
    this.results.push(result);
    this.best = Math.min(this.best ?? Infinity, result);
    if (result < Infinity) {
      this.finished++;
      this.total += result;
    }
    for (const average of this.rolling) average.update(this.results);
  }
}

function rounded(ms: number): number {
  return Math.round(ms / precisionOf(ms)) * precisionOf(ms);
}
