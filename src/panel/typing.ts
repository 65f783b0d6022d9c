import { computed, signal } from '@preact/signals';
import { type Line, readLine } from '../notation/line.ts';
import { isLink, type Link, readLink } from '../game/link.ts';
import { perform } from './actions.ts';
import { openLink } from './links.ts';
import type { Services } from './services.ts';

const REMEMBERED_LINES = 100;

/** What is in the Moves box, what it would do, and the lines that were entered before. */
export class Typing {
  readonly text = signal('');
  readonly reading = computed(() =>
    isLink(this.text.value)
      ? readLink(this.text.value)
      : readLine(this.text.value, this.services.settings.value.dialect),
  );
  /** Enter was pressed on this very text, and it was refused. */
  readonly refused = signal(false);
  private readonly earlier: string[] = [];
  private back = 0;
  private draft = '';

  constructor(private readonly services: Services) {}

  edit(text: string): void {
    this.text.value = text;
    this.refused.value = false;
  }

  enter(): void {
    const reading = this.reading.value;
    this.refused.value = !reading.ok;
    if (!reading.ok || !this.obey(reading.value)) return;
    this.remember(this.text.value);
    this.edit('');
  }

  /** Steps through the earlier lines, and back to the one being typed. */
  recall(steps: number): void {
    const back = this.back + steps;
    if (back < 0 || back > this.earlier.length) return;
    if (this.back === 0) this.draft = this.text.value;
    this.back = back;
    this.edit(this.earlier[back - 1] ?? this.draft);
  }

  private obey(wish: Line | Link): boolean {
    if ('settings' in wish) openLink(wish, this.services);
    else if (!this.services.session.play(wish)) return false;
    else if (wish.command) perform(wish.command, this.services);
    return true;
  }

  private remember(line: string): void {
    if (line.trim() && line !== this.earlier[0]) this.earlier.unshift(line);
    this.earlier.splice(REMEMBERED_LINES);
    this.back = 0;
  }
}
