import type { Command } from 'commander';
import { casesIn } from '../methods/cases.ts';
import { SET_NAMES } from '../methods/sets/all.ts';
import { jsonLine, print } from './output.ts';

export async function run(name: string, { json }: { json?: boolean }, command: Command): Promise<void> {
  const set = SET_NAMES.find((each) => each === name.toLowerCase());
  if (!set) command.error(`error: the set must be one of: ${SET_NAMES.join(', ')}`);
  const lines = casesIn(set).map(({ id, group, algorithms }) =>
    json ? jsonLine({ id, group, algorithms }) : algorithms.map((moves) => `${id}\t${moves}\n`).join(''),
  );
  await print(lines.join(''));
}
