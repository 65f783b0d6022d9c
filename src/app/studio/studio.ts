import * as v from 'valibot';
import { computed, signal } from '@preact/signals-core';
import { isSolved } from '../../cube/cube.ts';
import { arrowsOf, effectOf, unsolvedOn } from '../../learn/effect.ts';
import { type PatternName, PATTERNS } from '../../learn/patterns.ts';
import type { Found } from '../../solve/find/solutions.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { linkMessage } from '../../text/errors.ts';
import type { Fields } from '../../timeline/link.ts';
import type { Activity, Handover, Screen } from '../activity.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game/game.ts';
import { handle, type Handlers, type Input } from '../input/input.ts';
import { isLink, readLink } from '../link.ts';
import type { Stop } from '../ports.ts';
import type { WorkPart } from '../storage/work-part.ts';
import { SavedWork } from '../storage/saved-work.ts';
import type { Overlay } from '../view.ts';
import { Finder } from './finder.ts';
import { Publisher } from './publisher.ts';
import { withOtherMoves } from './parsed-work.ts';
import { Shortener } from './shortener.ts';
import { isReplacement, summaryOf } from './summary.ts';
import { TurnWriter } from './turn-writer.ts';
import { SAVED_STUDIO, type SavedStudio } from './undo-history.ts';
import { WorkEditor } from './work-editor.ts';
import { BLANK, fieldsOfWork, isTooLong, type Work, workFromFields, workFromTimeline } from './work.ts';

type TextField = 'title' | 'setup' | 'alg';

/** The editor with its tabs, and the ways in which work comes into it. */
export class StudioScreen implements Screen, Activity {
  readonly activity = computed((): Activity => (this.tab.value === 'find' ? this.finder : this));
  readonly hasNoSummary = true;
  readonly game: Game;
  readonly editor: WorkEditor;
  readonly saved: SavedWork<'text' | 'find'>;
  readonly publisher: Publisher;
  readonly shortener: Shortener;
  readonly finder: Finder;
  readonly tab = signal<'effect' | 'find' | 'publish' | 'patterns'>('effect');
  readonly showsCycles = signal(false);
  readonly effect = computed(() => effectOf(this.editor.parsed.value.moves));
  /** Only where the moves start from a cube that is not solved. */
  readonly unsolved = computed(() => {
    const { start, end } = this.editor.parsed.value;
    return isSolved(start) ? undefined : unsolvedOn(end);
  });
  /** The arrows are between places, and so hold only before the moves and after them. */
  readonly overlay = computed((): Overlay => {
    const { cursor, recording } = this.game.timeline.value;
    const { moved } = this.effect.value;
    const holds = cursor === 0 || (cursor === recording.length && moved.rotation.length === 0);
    const cycles = this.showsCycles.value && holds ? arrowsOf(moved.cycles) : undefined;
    return { ...this.editor.masking.value, cycles };
  });
  private readonly turns: TurnWriter;
  private readonly handlers: Partial<Handlers> = {
    turn: ({ moves, source }) => this.turns.write(moves, source === 'key'),
    'smart-turn': (turn) => this.turns.writeSmart(turn),
    amend: ({ suffix }) => this.turns.amend(suffix),
    undo: () => this.editor.undoOrRedo('undo'),
    redo: () => this.editor.undoOrRedo('redo'),
    scramble: () => this.game.take({ type: this.game.playback.playing.value ? 'pause' : 'play' }),
    reset: () => this.clear(),
  };

  constructor(private readonly needs: Context) {
    this.editor = new WorkEditor(needs);
    this.game = this.editor.game;
    this.turns = new TurnWriter(this.editor);
    this.publisher = new Publisher(needs, this.editor);
    this.shortener = new Shortener(
      needs,
      computed(() => this.editor.parsed.value.moves),
    );
    this.finder = new Finder(needs, this);
    this.saved = new SavedWork(needs, {
      key: 'cubist.studio',
      parts: { text: this.textPart(), find: this.finder.choicesPart() },
      upgrade: (text) => ({ text }),
    });
  }

  enter(): Stop {
    this.closeToSuffix();
    return () => this.game.rest();
  }

  closeToSuffix(): void {
    this.turns.close();
  }

  get work(): Work {
    return this.editor.work;
  }

  receive({ fields, timeline }: Handover): void {
    const work = fields ? workFromFields(fields) : timeline && workFromTimeline(timeline);
    if (!work) return;
    // Find has a cube of its own, which would hide the one that has come.
    if (this.tab.value === 'find') this.showTab('effect');
    this.open(work, fields ? Number(fields.get('at') ?? Infinity) : timeline?.cursor);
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
    this.editor.commit(
      { ...this.work, [field]: text },
      field === 'alg' ? caret : undefined,
      isKeystroke ? field : undefined,
    );
  }

  /** The shorter moves take the place of the algorithm's, and end with the cube held as those left it. */
  useShorter(): void {
    const found = this.shortener.found.value;
    if (!found || !this.editor.canRewrite.value) return;
    const moves = [...found.moves, ...this.effect.value.amongCentres.rotation];
    this.editor.commitRewritten(withOtherMoves(this.work, this.editor.parsed.value, moves));
  }

  /** A solution of the setup's cube begins there, whatever the text was said to do. */
  useFound(found: Found): void {
    if (this.editor.faults.value.length > 0 || !this.finder.results.value?.found.includes(found)) return;
    const replacesMoves = this.finder.case.value.source === 'alg';
    if (replacesMoves && !this.finder.isSameEffect.value) this.saved.setAside('text');
    const solves = this.work.solves && replacesMoves;
    this.editor.commitRewritten(
      withOtherMoves({ ...this.work, solves }, this.editor.parsed.value, this.finder.movesFor(found)),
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
    this.editor.commit(BLANK, 0);
  }

  take(input: Input): void {
    if (input.type !== 'amend' && input.type !== 'smart-turn') this.closeToSuffix();
    if (!handle(this.handlers, input)) this.game.take(input);
  }

  private textPart(): WorkPart<SavedStudio> {
    return {
      read: (data) => v.parse(SAVED_STUDIO, data),
      open: (saved) => this.editor.restore(saved),
      save: () => this.editor.history.save(),
      saveShort: () => this.editor.history.save(0),
      summarise: ({ present }) => summaryOf(present.work, this.needs.preferences.language.peek()),
    };
  }

  private open(work: Work, cursor = Infinity): void {
    const hadWork = !isTooLong(work) && this.saved.setAside('text');
    if (!this.editor.commit(work, work.alg.length)) return;
    this.game.take({ type: 'seek', index: cursor });
    this.game.rest();
    if (hadWork) this.needs.messages.showToast((language) => STUDIO_TEXT[language].opened);
  }

  private openLink(address: string): void {
    const link = readLink(address, 'studio');
    if (link.ok) this.receive(link.value);
    else this.editor.refusal.value = (language) => linkMessage(link.error, language);
  }
}
