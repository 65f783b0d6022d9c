// A step's figures as the review shows them. One that was not measured is left out.
import type { SolveStep } from '../../methods/steps/types.ts';
import { formatResult } from '../solve.ts';

export type ShownFigures = Partial<Record<'ms' | 'recognition' | 'stm' | 'speed', string>>;

interface Figures {
  readonly stm: number;
  readonly ms: number;
  readonly recognition: number;
}

export function stepFigures({ stm, timing }: SolveStep): ShownFigures {
  if (!timing) return { stm: String(stm) };
  return shownFigures({ stm, ms: timing.end - timing.begin, recognition: timing.recognition });
}

/** The speed is that of the turning, without the recognition. */
export function shownFigures({ stm, ms, recognition }: Figures): ShownFigures {
  const speed = turnsPerSecond(stm, ms - recognition);
  // A first step is recognised in inspection, which is not timed.
  const looking = recognition > 0 ? formatResult(recognition) : undefined;
  return { ms: formatResult(ms), recognition: looking, stm: String(stm), speed };
}

export function turnsPerSecond(turns: number, ms: number | undefined): string | undefined {
  return ms ? ((1000 * turns) / ms).toFixed(1) : undefined;
}
