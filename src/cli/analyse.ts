import type { Command } from 'commander';
import stringWidth from 'string-width';
import { type Analysis, analysisOf, startOf } from '../app/services/analyse.ts';
import { splitSetup } from '../notation/parse.ts';
import { cycleInWords } from '../text/analysis.ts';
import { METHOD_NAMES } from '../text/en/steps.ts';
import { ANALYSIS_TEXT } from '../text/en/studio.ts';
import type { Language } from '../text/language.ts';
import { parsedOrFail } from './display.ts';
import { textOf } from './input.ts';
import type { Options } from './options.ts';
import { jsonLine, print } from './output.ts';

const LABEL_WIDTH = 12;

export async function run(
  words: string[],
  options: Options & { json?: boolean },
  command: Command,
): Promise<void> {
  if (words.length === 0 && options.file === undefined) command.error('error: give some moves, or --file');
  const text = await textOf(words, options, command, 'noMoves');
  const { setup, moves } = splitSetup(await parsedOrFail(text, options));
  const analysis = analysisOf(moves, startOf(setup));
  await print(options.json ? jsonLine(analysis) : asText(analysis, options.lang));
}

function asText(analysis: Analysis, language: Language): string {
  const padded = (label: string): string => label + ' '.repeat(Math.max(1, LABEL_WIDTH - stringWidth(label)));
  return rowsOf(analysis, language)
    .flatMap(([label, lines]) =>
      lines.filter(Boolean).map((line, at) => `${padded(at === 0 ? label : '')}${line}\n`),
    )
    .join('');
}

function stageLine(each: Analysis['stages'][number]): string {
  return `${each.moves} // ${each.case ?? each.stage} (${each.stm})`.trim();
}

function rowsOf(analysis: Analysis, language: Language): [label: string, lines: string[]][] {
  const text = ANALYSIS_TEXT[language];
  const { htm, qtm, stm, etm, moved, unsolved } = analysis;
  const inWords = (cycles: Analysis['cycles']): string[] =>
    cycles.map((cycle) => cycleInWords(cycle, language).join(' ').trim());
  return [
    [text.length, [`${htm} HTM, ${qtm} QTM, ${stm} STM, ${etm} ETM`]],
    [text.order, [String(analysis.order)]],
    [text.solves, [analysis.cases.join(', ')]],
    [text.pieces, [...inWords(moved.cycles), moved.rotation && text.rotation(moved.rotation)]],
    [text.unsolved, inWords(unsolved ?? [])],
    [text.method, [analysis.method ? METHOD_NAMES[language][analysis.method] : '']],
    [text.stages, analysis.stages.map(stageLine)],
    [text.inverse, [analysis.inverse]],
    [text.mirror, [analysis.mirror]],
    [text.simplified, [analysis.simplified]],
  ];
}
