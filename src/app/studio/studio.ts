import * as v from 'valibot';
import { batch, computed, signal } from '@preact/signals-core';
import { isSolved } from '../../cube/cube.ts';
import type { Move } from '../../cube/move.ts';
import { arrowsOf, effectOf, unsolvedOn } from '../../learn/effect.ts';
import { type PatternName, PATTERNS } from '../../learn/patterns.ts';
import { withMove } from '../../notation/editing/caret.ts';
import { format } from '../../notation/format.ts';
import { hiddenBy } from '../../picture/mask.ts';
import type { Found } from '../../solve/find/solutions.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { linkMessage } from '../../text/errors.ts';
import type { Fields } from '../../timeline/link.ts';
import { withCursor } from '../../timeline/timeline.ts';
import type { Activity, Handover, Screen } from '../activity.ts';
import type { Context } from '../context.ts';
import type { Change } from '../game/change.ts';
import type { Game } from '../game/game.ts';
import { handle, type Handlers, type Input, type SmartTurn, withSuffix } from '../input/input.ts';
import { isLink, readLink } from '../link.ts';
import type { Phrase } from '../messages.ts';
import type { Stop } from '../ports.ts';
import type { WorkPart } from '../storage/work-part.ts';
import { SavedWork } from '../storage/saved-work.ts';
import type { Overlay } from '../view.ts';
import { Finder } from './finder.ts';
import { Publisher } from './publisher.ts';
import { cursorAt, faultsIn, parseWork, type Rewrite, rewritten, withOtherMoves } from './parsed-work.ts';
import { Shortener } from './shortener.ts';
import { isReplacement, summaryOf } from './summary.ts';
import { SAVED_STUDIO, type SavedStudio, UndoHistory } from './undo-history.ts';
import {
  BLANK,
  fieldsOfWork,
  isTooLong,
  LONGEST_TEXT,
  type Work,
  workFromFields,
  workFromTimeline,
} from './work.ts';
import { asWritten } from '../smart/slices.ts';
import { turnOfColour } from '../smart/smart-cube.ts';

export type TextField = 'title' | 'setup' | 'alg';

/** The editor. The cube's timeline is made from the text, and a turn of the cube is written into it. */
export class StudioScreen implements Screen, Activity {
  readonly activity = computed((): Activity => (this.tab.value === 'find' ? this.finder : this));
  readonly hasNoSummary = true;
  readonly game: Game;
  readonly history: UndoHistory;
  readonly saved: SavedWork<'text'>;
  readonly publisher: Publisher;
  readonly shortener: Shortener;
  readonly finder: Finder;
  readonly tab = signal<'effect' | 'find' | 'publish' | 'patterns'>('effect');
  readonly showsCycles = signal(false);
  /** Why the last change was not made. */
  readonly refusal = signal<Phrase | undefined>();
  readonly parsed = computed(() => parseWork(this.work));
  readonly effect = computed(() => effectOf(this.parsed.value.moves));
  readonly faults = computed(() => faultsIn(this.work, this.parsed.value));
  /** Only where the moves start from a cube that is not solved. */
  readonly unsolved = computed(() => {
    const { start, end } = this.parsed.value;
    return isSolved(start) ? undefined : unsolvedOn(end);
  });
  /** A text that has a fault is left alone, since the faulty part would be lost. */
  readonly canRewrite = computed(() => this.parsed.value.moves.length > 0 && this.faults.value.length === 0);
  readonly masking = computed((): Overlay => {
    const hidden = hiddenBy(this.work.mask, this.parsed.value.held);
    return { emphasis: (_, sticker) => ({ dim: hidden[sticker] }) };
  });
  /** The arrows are between places, and so hold only before the moves and after them. */
  readonly overlay = computed((): Overlay => {
    const { cursor, recording } = this.game.timeline.value;
    const { moved } = this.effect.value;
    const holds = cursor === 0 || (cursor === recording.length && moved.rotation.length === 0);
    const cycles = this.showsCycles.value && holds ? arrowsOf(moved.cycles) : undefined;
    return { ...this.masking.value, cycles };
  });
  /** A key's move, for as long as a suffix may follow. */
  private amendable: Move | undefined;
  /** What a smart cube has written since the last other edit. Its next turn may join the last of them. */
  private smartTurns: readonly SmartTurn[] = [];
  private readonly handlers: Partial<Handlers> = {
    turn: ({ moves, source }) => this.write(moves, source === 'key'),
    'smart-turn': (turn) => this.writeSmart(turn),
    amend: ({ suffix }) => this.amend(suffix),
    undo: () => this.undoOrRedo('undo'),
    redo: () => this.undoOrRedo('redo'),
    scramble: () => this.game.take({ type: this.game.playback.playing.value ? 'pause' : 'play' }),
    reset: () => this.clear(),
  };

  constructor(private readonly needs: Context) {
    this.history = new UndoHistory(needs.time);
    this.game = needs.newGame({ quiet: true, onChange: (change) => this.follow(change) });
    this.publisher = new Publisher(needs, this);
    this.shortener = new Shortener(
      needs,
      computed(() => this.parsed.value.moves),
    );
    this.finder = new Finder(needs, this);
    this.saved = new SavedWork(needs, {
      key: 'cubist.studio',
      parts: { text: this.textPart() },
      upgrade: (text) => ({ text }),
    });
  }

  enter(): Stop {
    this.closeToSuffix();
    return () => this.game.rest();
  }

  closeToSuffix(): void {
    this.amendable = undefined;
    this.smartTurns = [];
  }

  get work(): Work {
    return this.history.work.value;
  }

  receive({ fields, timeline }: Handover): void {
    const work = fields ? workFromFields(fields) : timeline && workFromTimeline(timeline);
    if (work) this.open(work, fields ? Number(fields.get('at') ?? Infinity) : timeline?.cursor);
  }

  linkFields(): Fields {
    const { cursor, recording } = this.game.timeline.value;
    return fieldsOfWork(this.work, cursor < recording.length ? cursor : undefined);
  }

  /** A link that is pasted in place of a text is opened. */
  type(field: TextField, text: string, caret = text.length): void {
    const before = this.work[field];
    const replacesAll = before.trim() === '' || !text.includes(before);
    if (field !== 'title' && isLink(text) && replacesAll && !/\S\s+\S/.test(text)) return this.openLink(text);
    // A paste is a step of its own.
    const isKeystroke = Math.abs(text.length - before.length) <= 1;
    if (field !== 'title' && isReplacement(before, text)) this.saved.setAside('text');
    this.commit(
      { ...this.work, [field]: text },
      field === 'alg' ? caret : undefined,
      isKeystroke ? field : undefined,
    );
  }

  /** An algorithm that is said to solve the cube is shown from its case. */
  change(changes: Partial<Work>): void {
    this.commit({ ...this.work, ...changes }, changes.solves ? 0 : undefined);
  }

  moveCaret(caret: number): void {
    if (caret === this.history.caret.value) return;
    this.closeToSuffix();
    this.history.moveCaret(caret);
    this.showCube();
  }

  rewrite(how: Rewrite): void {
    if (this.canRewrite.value) this.commitRewritten(rewritten(this.work, this.parsed.value, how));
  }

  /** The shorter moves take the place of the algorithm's, and end with the cube held as those left it. */
  useShorter(): void {
    const found = this.shortener.found.value;
    if (!found || !this.canRewrite.value) return;
    const moves = [...found.moves, ...this.effect.value.amongCentres.rotation];
    this.commitRewritten(withOtherMoves(this.work, this.parsed.value, moves));
  }

  /** A solution of the setup's cube begins there, whatever the text was said to do. */
  useFound(found: Found): void {
    if (this.faults.value.length > 0 || !this.finder.results.value?.found.includes(found)) return;
    const solves = this.work.solves && this.finder.case.value.source === 'alg';
    this.commitRewritten(
      withOtherMoves({ ...this.work, solves }, this.parsed.value, this.finder.movesFor(found)),
    );
  }

  openPattern(name: PatternName): void {
    const title = STUDIO_TEXT[this.needs.preferences.language.value].patterns[name];
    this.showCycles(false);
    this.open({ ...BLANK, scheme: this.work.scheme, title, alg: PATTERNS[name] });
  }

  showTab(tab: typeof this.tab.value): void {
    this.tab.value = tab;
  }

  showCycles(on: boolean): void {
    this.showsCycles.value = on;
  }

  clear(): void {
    this.saved.setAside('text');
    this.commit(BLANK, 0);
  }

  take(input: Input): void {
    if (input.type !== 'amend' && input.type !== 'smart-turn') this.closeToSuffix();
    if (!handle(this.handlers, input)) this.game.take(input);
  }

  private textPart(): WorkPart<SavedStudio> {
    return {
      read: (data) => v.parse(SAVED_STUDIO, data),
      open: (saved) => {
        this.closeToSuffix();
        this.history.open(saved);
        this.showCube();
        this.game.rest();
      },
      save: () => this.history.save(),
      saveShort: () => this.history.save(0),
      summarise: ({ present }) => summaryOf(present.work, this.needs.preferences.language.peek()),
    };
  }

  private open(work: Work, cursor = Infinity): void {
    const hadWork = !isTooLong(work) && this.saved.setAside('text');
    if (!this.commit(work, work.alg.length)) return;
    this.game.take({ type: 'seek', index: cursor });
    this.game.rest();
    if (hadWork) this.needs.messages.showToast((language) => STUDIO_TEXT[language].opened);
  }

  private openLink(address: string): void {
    const link = readLink(address, 'studio');
    if (link.ok) this.receive(link.value);
    else this.refusal.value = (language) => linkMessage(link.error, language);
  }

  private write(moves: readonly Move[], isByKey: boolean): void {
    const { text, caret } = withMove(
      this.work.alg,
      this.parsed.value.alg.syntax,
      this.history.caret.value,
      format(moves),
    );
    if (this.commit({ ...this.work, alg: text }, caret) && isByKey) this.amendable = moves[0];
    // A layer that was dragged, but not made as it was held, must not hang there.
    this.game.take({ type: 'let-go' });
  }

  private writeSmart({ move, at }: SmartTurn): void {
    const turns = [...this.smartTurns, { move: turnOfColour(move, this.game.stickers.value), at }];
    const [before, after] = [asWritten(this.smartTurns), asWritten(turns)];
    const kept = after.findIndex((each, index) => format([each]) !== format(before.slice(index, index + 1)));
    batch(() => {
      for (let left = before.length - kept; left > 0; left--) this.undoOrRedo('undo');
      for (const each of after.slice(kept)) this.write([each], false);
    });
    if (!this.refusal.value) this.smartTurns = turns;
  }

  private amend(suffix: "'" | '2'): void {
    const move = this.amendable;
    if (!move) return;
    this.history.undo();
    this.write([withSuffix(move, suffix)], true);
  }

  private undoOrRedo(way: 'undo' | 'redo'): void {
    this.refusal.value = undefined;
    this.showAfter(() => this.history[way]());
  }

  private commitRewritten(work: Work): void {
    const isSame = (['setup', 'alg', 'state'] as const).every((field) => work[field] === this.work[field]);
    if (!isSame) this.commit(work, work.alg.length);
  }

  private commit(work: Work, caret = this.history.caret.value, typedIn?: string): boolean {
    const isRefused = isTooLong(work);
    this.closeToSuffix();
    this.refusal.value = isRefused ? (language) => STUDIO_TEXT[language].tooLong(LONGEST_TEXT) : undefined;
    if (isRefused) return false;
    this.showAfter(() => this.history.commit(work, caret, typedIn));
    return true;
  }

  /** A caret cannot say which time round a repeat is on show, so the cube stays unless the moves or the caret change. */
  private showAfter(edit: () => void): void {
    const place = (): unknown[] => [this.work.alg, this.work.niss, this.history.caret.value];
    const before = place();
    edit();
    const stays = place().every((part, at) => part === before[at]);
    this.showCube(stays ? this.game.timeline.value.cursor : undefined);
  }

  private showCube(cursor = cursorAt(this.parsed.value, this.work, this.history.caret.value)): void {
    this.game.show(withCursor(this.parsed.value.timeline, cursor));
  }

  /** Stepping and playing take the caret along, since that is where a turn will be written. */
  private follow({ type }: Change): void {
    const { cursor } = this.game.timeline.value;
    const { moves, own } = this.parsed.value;
    const start = own.run.items.at(0)?.start ?? 0;
    const caret = cursor === moves.length ? this.work.alg.length : (moves[cursor - 1]?.end ?? start);
    if (type === 'stepped') this.history.moveCaret(caret);
  }
}
