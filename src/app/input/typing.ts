import { computed, signal } from '@preact/signals-core';
import type { Line } from '../../notation/line.ts';
import { splitSetup } from '../../notation/parse.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { hasRoomFor, newTimeline } from '../../timeline/timeline.ts';
import type { Needs } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import type { Link } from '../link.ts';
import type { InputRouter } from './router.ts';
import { readBox } from './box-text.ts';

const REMEMBERED_LINES = 100;

/** What is in the Moves box, what it would do, and the lines that were entered before. */
export class Typing {
  readonly text = signal('');
  readonly parsed = computed(() => readBox(this.text.value, this.needs.preferences.settings.value.dialect));
  /** Enter was pressed on this very text, and it was refused. */
  readonly refused = signal(false);
  private readonly earlier: string[] = [];
  private back = 0;
  private draft = '';
  /** The change that the last line, or the undoing of it, made. While it is the latest, the line is one step. */
  private lastLine: { change: Change | undefined; moves: number; next: 'undo' | 'redo' } | undefined;

  constructor(
    private readonly needs: Needs<'preferences' | 'messages' | 'time'>,
    private readonly input: InputRouter,
    private readonly follow: (link: Link) => void,
  ) {}

  edit(text: string): void {
    this.text.value = text;
    this.refused.value = false;
  }

  enter(): void {
    if (this.input.takeLine(this.text.value)) return this.edit('');
    const parsed = this.parsed.value;
    const { game } = this.input;
    this.refused.value = !parsed.ok;
    if (!parsed.ok || !game) return;
    if ('screen' in parsed.value) this.follow(parsed.value);
    else if (hasRoomFor(game.timeline.value, parsed.value.moves)) this.play(parsed.value, game);
    else return this.needs.messages.showToast((language) => SHELL_TEXT[language].full);
    this.remember(this.text.value);
    this.edit('');
  }

  /** Text was pasted beside the box. What the box held becomes an earlier line. */
  paste(text: string): void {
    this.remember(this.text.value);
    this.edit(text.replace(/\r\n?/g, '\n'));
    this.input.perform('type');
  }

  /** Undo or Redo from the empty box, where a line that was just entered goes back whole. */
  travel(type: 'undo' | 'redo'): void {
    const { game } = this.input;
    game?.inOrder(() => {
      const line = this.lastLine;
      const isWholeLine =
        line?.next === type && line.change !== undefined && line.change === game.lastChange.value;
      this.input.send({ type, moves: isWholeLine ? line.moves : 1 });
      if (isWholeLine)
        this.lastLine = { ...line, change: game.lastChange.value, next: type === 'undo' ? 'redo' : 'undo' };
    });
  }

  /** Steps through the earlier lines, and back to the one being typed. */
  recall(steps: number): void {
    const back = this.back + steps;
    if (back < 0 || back > this.earlier.length) return;
    if (this.back === 0) this.draft = this.text.value;
    this.back = back;
    this.edit(this.earlier[back - 1] ?? this.draft);
  }

  private play(line: Line, game: Game): void {
    const { setup, moves, labels } = splitSetup(line);
    if (setup.length > 0)
      this.input.send({ type: 'open', timeline: newTimeline({ setup, scheme: game.schemeOfNextCube }) });
    if (moves.length === 0 && labels.length > 0) this.input.send({ type: 'comment', labels });
    if (moves.length > 0) {
      this.input.send({ type: 'turn', moves, labels, source: 'line', at: this.needs.time.now() });
      game.inOrder(() => {
        this.lastLine = { change: game.lastChange.value, moves: moves.length, next: 'undo' };
      });
    }
    if (line.command) this.input.perform(line.command);
  }

  private remember(line: string): void {
    if (line.trim() && line !== this.earlier[0]) this.earlier.unshift(line);
    this.earlier.splice(REMEMBERED_LINES);
    this.back = 0;
  }
}
