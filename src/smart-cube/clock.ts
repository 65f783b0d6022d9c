import { mean } from '../cube/numbers.ts';

interface Sample {
  readonly cubeMs: number;
  readonly arrivedAt: number;
}

const MAX_SAMPLES = 500;
/** Over less time than this, the radio's delays hide any drift. */
const MIN_SPAN_MS = 1000;
const MAX_DRIFT = 0.1;

/** A cube's clock fitted to ours. Packets are late but never early, so the line runs under the samples, not through them. */
export class FittedClock {
  private samples: Sample[] = [];
  private rate = 1;
  private offset = 0;

  /** Samples come in the order of the cube's clock. */
  add(sample: Sample): void {
    this.samples = [...this.samples.slice(1 - MAX_SAMPLES), sample];
    this.rate = rateOf(this.samples);
    this.offset = Math.min(...this.samples.map(({ cubeMs, arrivedAt }) => arrivedAt - this.rate * cubeMs));
  }

  ourTime(cubeMs: number): number {
    return this.offset + this.rate * cubeMs;
  }
}

/** Of the lines under all the samples, the nearest to them is the edge of their hull that lies under their mean. */
function rateOf(samples: readonly Sample[]): number {
  if (samples[samples.length - 1].cubeMs - samples[0].cubeMs < MIN_SPAN_MS) return 1;
  const hull = lowerHull(samples);
  const middle = mean(samples.map(({ cubeMs }) => cubeMs));
  const end = hull.findIndex(({ cubeMs }) => cubeMs > middle);
  return Math.min(Math.max(slope(hull[end - 1], hull[end]), 1 - MAX_DRIFT), 1 + MAX_DRIFT);
}

function lowerHull(samples: readonly Sample[]): Sample[] {
  const hull: Sample[] = [];
  const isAbove = (last: number, next: Sample): boolean =>
    last > 0 && slope(hull[last - 1], hull[last]) >= slope(hull[last - 1], next);
  for (const sample of samples) {
    if (sample.cubeMs === hull.at(-1)?.cubeMs) continue;
    while (isAbove(hull.length - 1, sample)) hull.pop();
    hull.push(sample);
  }
  return hull;
}

function slope(from: Sample, to: Sample): number {
  return (to.arrivedAt - from.arrivedAt) / (to.cubeMs - from.cubeMs);
}
