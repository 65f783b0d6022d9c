import stringWidth from 'string-width';
import {
  type ReviewFault,
  reviewFaultMessage,
  solvesToReview,
  type SolveToReview,
} from '../app/services/review-input.ts';
import { type Review, type ReviewedStep, Reviewer, type ReviewOptions } from '../app/services/review.ts';
import type { Cube } from '../cube/cube.ts';
import { sliceTurns } from '../cube/metrics.ts';
import { sum } from '../cube/numbers.ts';
import { movesOf } from '../notation/parse.ts';
import { MOST_FILE_MB } from '../practice/files/error.ts';
import { formatResult } from '../practice/solve.ts';
import type { Solution } from '../solve/solver.ts';
import { METHOD_NAMES, STEP_NAMES } from '../text/en/steps.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import type { Language } from '../text/language.ts';
import { explain } from './display.ts';
import { codePageOf, readBytes, warnOfCodePage } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, jsonLine, print, warn } from './output.ts';
import { Prover } from './threads/prover.ts';

type CommandOptions = Options & ReviewOptions & { json?: boolean };

const SOLVES_PER_WRITE = 100;

export async function run(file: string, options: CommandOptions): Promise<void> {
  const { lang, notation } = options;
  const bytes = await readBytes(file, lang, MOST_FILE_MB);
  const found = solvesToReview(bytes, { dialect: notation, codePage: codePageOf(options) });
  if (!found.ok) throw new BadInput(await messageOf(found.error, lang));
  if (found.value.codePage) warnOfCodePage(file, options);
  if (found.value.count === 0) warn(TERMINAL_TEXT[lang].noSolvesWithMoves);
  const prover = new Prover();
  await printReviews(found.value.solves, prover, options).finally(() => prover.end());
}

async function printReviews(
  solves: Iterable<SolveToReview>,
  prover: Prover,
  options: CommandOptions,
): Promise<void> {
  const reviewer = new Reviewer(options, () => performance.now());
  const prove = (cube: Cube, ms: number): Promise<Solution> => prover.prove(cube, ms, () => undefined);
  const waiting: string[] = [];
  let number = 0;
  for (const solve of solves) {
    const review = await reviewer.reviewWith(prove, solve);
    waiting.push(options.json ? jsonLine(review) : asText(review, ++number, options.lang));
    if (options.best || waiting.length === SOLVES_PER_WRITE) await print(waiting.splice(0).join(''));
  }
  await print(waiting.join(''));
}

async function messageOf(fault: ReviewFault, language: Language): Promise<string> {
  return fault.code === 'notation'
    ? explain(fault.text, fault.error, language)
    : reviewFaultMessage(fault, language);
}

function asText({ method, steps }: Review, number: number, language: Language): string {
  const text = TERMINAL_TEXT[language].review;
  const gap = number > 1 ? '\n' : '';
  if (!method) return `${gap}${text.solve(number)}: ${text.noMethod}\n`;
  const end = steps.at(-1)?.end ?? null;
  const totals = [METHOD_NAMES[language][method], `${sum(steps.map(({ stm }) => stm))} STM`, seconds(end)];
  const rows = steps.flatMap((step, at) => rowsOf(step, steps[at - 1]?.end ?? 0, language));
  return `${gap}${text.solve(number)}: ${totals.filter(Boolean).join(', ')}\n${table(text.columns, rows)}`;
}

function rowsOf(step: ReviewedStep, begin: number, language: Language): string[][] {
  const text = TERMINAL_TEXT[language].review;
  const name = STEP_NAMES[language][step.step];
  if (step.moves === '') return [[name, '', '', '', '0', '–']];
  const note = [step.case, step.looks > 1 && text.looks(step.looks)].filter(Boolean).join(', ');
  const time = seconds(step.end === null ? null : step.end - begin);
  const row = [name, note, time, seconds(step.recognition), String(step.stm), step.moves];
  if (step.best === undefined) return [row];
  const best = step.best === null ? ['', text.unproved] : [String(sliceTurns(movesOf(step.best))), step.best];
  return [row, [`  ${text.best}`, '', '', '', ...best]];
}

function seconds(ms: number | null): string {
  return ms === null ? '' : formatResult(ms);
}

/** A column with nothing in it is left out. */
function table(headings: readonly string[], rows: readonly string[][]): string {
  const all = [headings, ...rows];
  const columns = [...headings.keys()].filter((at) => rows.some((row) => row[at] !== ''));
  const widths = headings.map((_, at) => Math.max(...all.map((row) => stringWidth(row[at]))));
  const line = (row: readonly string[]): string =>
    columns.map((at) => row[at] + ' '.repeat(widths[at] - stringWidth(row[at]))).join('  ');
  return all.map((row) => `  ${line(row).trimEnd()}\n`).join('');
}
