import { judge, printed } from '../notation/judge.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import { printable } from '../text/printable.ts';
import { readText } from './input.ts';
import type { Options } from './options.ts';
import { BadInput, print } from './output.ts';

const MOST_MIB = 32;

const CASES_A_WRITE = 50_000;

export async function run(file: string | undefined, { lang, encoding }: Options): Promise<void> {
  const answers = judge(await readText(file ?? '-', { lang, encoding }, MOST_MIB));
  if (answers.ok) return printAll(answers.value);
  const { code, caseNumber, line, found } = answers.error;
  const text = TERMINAL_TEXT[lang];
  throw new BadInput(`${text.judgePlace(caseNumber, line)}: ${text.judge[code](printable(found))}`);
}

async function printAll(tops: Int32Array): Promise<void> {
  for (let at = 0; at < tops.length; at += CASES_A_WRITE)
    await print(printed(tops.subarray(at, at + CASES_A_WRITE)));
}
