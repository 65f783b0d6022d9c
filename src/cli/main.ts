#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import '../text/all-languages.ts';
import { TERMINAL_TEXT } from '../text/en/terminal.ts';
import { printable } from '../text/printable.ts';
import { COMMANDS, type CommandSpec } from './commands.ts';
import { lang, localLanguage } from './options.ts';
import { BadInput, codeOf, warn } from './output.ts';

const program = new Command('cubist')
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see how it is used.')
  .configureOutput({ outputError: (message, write) => write(message.split('\n').map(printable).join('\n')) })
  .addHelpText('after', examples(COMMANDS));

process.stdout.on('error', (error) => {
  const readerLeft = codeOf(error) === 'EPIPE';
  if (!readerLeft) warn(TERMINAL_TEXT[localLanguage()].unwritable(codeOf(error)));
  process.exit(readerLeft ? 0 : 1);
});
process.stderr.on('error', () => process.exit());
COMMANDS.forEach(register);
program.parseAsync(withCommand(process.argv.slice(2)), { from: 'user' }).catch(fail);

function register(spec: CommandSpec): void {
  const command = program
    .command(spec.usage)
    .description(spec.summary)
    .addHelpText('after', examples([spec]));
  for (const option of [...spec.options, lang]) command.addOption(option);
  command.action(async (...values: unknown[]) => {
    const { run } = await spec.load();
    await run(...(values as never[]));
  });
}

function examples(specs: readonly CommandSpec[]): string {
  return ['\nExamples:', ...specs.flatMap((spec) => spec.examples)].join('\n  ');
}

/** Options may come before the command. Commander's own default command would take a misspelt one for an argument of play. */
function withCommand(words: string[]): string[] {
  const valued = [lang, ...COMMANDS.flatMap(({ options }) => options)].filter(({ required }) => required);
  let at = 0;
  while (/^--(?!help$|version$)./.test(words[at] ?? ''))
    at += valued.some(({ long }) => long === words[at]) ? 2 : 1;
  if (at === 0 && words.length > 0) return words;
  return /^\w/.test(words[at] ?? '') ? [words[at], ...words.toSpliced(at, 1)] : ['play', ...words];
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    warn(error instanceof BadInput ? error.message : printable(String(error)));
    process.exitCode = 1;
  }
}
