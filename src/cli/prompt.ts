import { createInterface } from 'node:readline';
import { readLines, type TextOptions } from './input.ts';
import { print } from './output.ts';

const PROMPT = 'CUBE> ';

/** The lines that answer the prompt: edited on a terminal, plain through a pipe. */
export function promptedLines(options: TextOptions): AsyncGenerator<string> {
  return process.stdin.isTTY && process.stdout.isTTY ? editedLines() : pipedLines(options);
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

async function* pipedLines(options: TextOptions): AsyncGenerator<string> {
  await print(PROMPT);
  for await (const line of readLines('-', options)) {
    yield line;
    await print(PROMPT);
  }
}
