import { createInterface } from 'node:readline';
import type { Language } from '../text/language.ts';
import { readLines } from './input.ts';
import { print } from './output.ts';

const PROMPT = 'CUBE> ';

/** The lines that answer the prompt: edited on a terminal, plain through a pipe. */
export function promptedLines(language: Language): AsyncGenerator<string> {
  return process.stdin.isTTY && process.stdout.isTTY ? editedLines() : pipedLines(language);
}

async function* editedLines(): AsyncGenerator<string> {
  const editor = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: PROMPT,
    historySize: 500,
  });
  // The editor takes Ctrl+C for itself; this hands it on as the signal that a pipe would get.
  editor.on('SIGINT', () => process.emit('SIGINT'));
  try {
    editor.prompt();
    for await (const line of editor) {
      yield line;
      editor.prompt();
    }
  } finally {
    editor.close();
  }
}

async function* pipedLines(language: Language): AsyncGenerator<string> {
  await print(PROMPT);
  for await (const line of readLines('-', language)) {
    yield line;
    await print(PROMPT);
  }
}
