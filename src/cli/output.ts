/** The status after Ctrl+C. */
export const INTERRUPTED = 130;

/** Ends the command with its message on standard error, and status 1. */
export class BadInput extends Error {}

/** Waits for a slow reader, so that long output takes no memory, and lets Ctrl+C or a closed pipe be noticed. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => setImmediate(resolve)));
}

/** In the place of a result, so that the lines of a batch keep their order. */
export function printError(
  { code, message }: { code: string; message: string },
  { json }: { json?: boolean },
): Promise<void> {
  process.exitCode = 1;
  return print(json ? jsonLine({ error: { code, message } }) : `error: ${message}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException).code);
}

/** One line that is written over, on a terminal only. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** JSON leaves some control characters raw; escaped, they mean the same and cannot act on a terminal. */
export function jsonLine(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escape)}\n`;
}
