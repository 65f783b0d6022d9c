import { MOST_FILE_MB } from '../practice/files/error.ts';
import { readTimerFile } from '../practice/files/read.ts';
import { solvesBySession } from '../practice/log/log.ts';
import { formatResult, resultOf, type Solve } from '../practice/solve.ts';
import { Statistics } from '../practice/statistics.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import { fileMessage, remarksOn } from '../text/history.ts';
import { printable } from '../text/printable.ts';
import { codePageOf, readBytes, warnOfCodePage } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, jsonLine, print, warn } from './output.ts';

type Figures = Record<'best' | 'mean' | 'ao5' | 'ao12', number | undefined>;

interface Session {
  readonly name: string;
  readonly count: number;
  readonly figures: Figures;
}

export async function run(
  file: string,
  { lang, encoding, json }: Options & { json?: boolean },
): Promise<void> {
  const text = TERMINAL_TEXT[lang];
  const found = readTimerFile(await readBytes(file, lang, MOST_FILE_MB), codePageOf({ lang, encoding }));
  if (!found.ok) throw new BadInput(fileMessage(found.error, lang));
  const sessions = sessionsOf(found.value.solves);
  if (found.value.codePage) warnOfCodePage(file, { lang, encoding });
  remarksOn(found.value, lang).forEach(warn);
  if (json) {
    const records = sessions.map(({ name, count, figures }) => ({ name, count, ...forJson(figures) }));
    return print(jsonLine({ sessions: records }));
  }
  if (sessions.length === 0) return warn(text.noSolves);
  const blocks = sessions.map(
    ({ name, count, figures }) => `${text.session(printable(name), count)}\n${asText(figures)}`,
  );
  return print(blocks.join(''));
}

function sessionsOf(solves: readonly Solve[]): Session[] {
  return [...solvesBySession(solves)].flatMap(([name, all]) => {
    const results = all.filter(({ assisted }) => !assisted).map(resultOf);
    return results.length > 0 ? { name, count: results.length, figures: figuresOf(results) } : [];
  });
}

function figuresOf(results: readonly number[]): Figures {
  const { best, mean, averages } = new Statistics(results);
  return { best, mean, ao5: averages.ao5.current, ao12: averages.ao12.current };
}

function forJson(figures: Figures): Record<string, number | string | null> {
  return Object.fromEntries(
    Object.entries(figures).map(([name, ms]) => [name, ms === Infinity ? 'DNF' : (ms ?? null)]),
  );
}

function asText(figures: Figures): string {
  return Object.entries(figures)
    .map(([name, ms]) => `  ${name.padEnd(5)}${formatResult(ms).padStart(8)}\n`)
    .join('');
}
