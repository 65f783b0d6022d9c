// An average as cubers post it, which is csTimer's layout.
import { DNF, formatResult, resultOf, type Solve } from './solve.ts';
import { droppedFrom, Statistics, type AverageName } from './statistics.ts';

type Listed = Pick<Solve, 'ms' | 'penalty' | 'comment' | 'scramble'>;

/** `12.34`, `14.34+` with its penalty added, or `DNF(12.34)`. */
export function formatSingle({ ms, penalty }: Pick<Solve, 'ms' | 'penalty'>): string {
  if (penalty === DNF) return ms > 0 ? `DNF(${formatResult(resultOf({ ms, penalty: 0 }))})` : 'DNF';
  return formatResult(resultOf({ ms, penalty })) + (penalty > 0 ? '+' : '');
}

export function postedText(name: AverageName, solves: readonly Listed[]): string {
  const results = solves.map(resultOf);
  const dropped = droppedAmong(results);
  const average = formatResult(new Statistics(results).averages[name].current);
  const title = { single: 'single', mo3: 'mean of 3' }[name as string] ?? `avg of ${solves.length}`;
  const lines = solves.map((solve, at) => {
    const time = formatSingle(solve) + (solve.comment && `[${oneLine(solve.comment)}]`);
    return `${at + 1}. ${dropped.has(at) ? `(${time})` : time}   ${oneLine(solve.scramble)}`.trim();
  });
  return [`${title}: ${average}`, '', 'Time List:', ...lines].join('\n');
}

function droppedAmong(results: readonly number[]): Set<number> {
  const count = droppedFrom(results.length);
  const ranked = [...results.keys()].sort((a, b) => results[a] - results[b] || a - b);
  return new Set([...ranked.slice(0, count), ...ranked.slice(ranked.length - count)]);
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
