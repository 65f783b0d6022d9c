import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { format } from '../../notation/format.ts';
import { parse } from '../../notation/parse.ts';
import { writeBackup, writeCsTimer, writeCsv } from '../../practice/files/write.ts';
import { PICKER_NAMES } from '../../practice/pickers.ts';
import type { Replay } from '../../practice/replay.ts';

import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { scrambleOf, startAtCursor } from '../../timeline/timeline.ts';
import { type Activity, type Arrival, READING, type Screen } from '../activity.ts';
import type { Needs } from '../context.ts';
import { Course } from '../learn/course.ts';
import { Choices } from '../settings/choices.ts';
import { Drill } from './drill.ts';
import { Importer } from './importer.ts';
import { Logbook, type TimedSolve } from './logbook.ts';
import { RealTimer } from './real-timer.ts';
import { Replaying } from './replay.ts';
import { ScreenTimer } from './screen-timer.ts';

const STORED_CHOICES = v.object({
  version: v.literal(1),
  view: v.optional(v.picklist(['timer', 'history', 'drills']), 'timer'),
  mode: v.optional(v.picklist(['real', 'screen']), 'real'),
  inspection: v.optional(v.boolean(), false),
  session: v.string(),
  picker: v.optional(v.picklist(PICKER_NAMES), 'weighted'),
  cases: v.optional(v.array(v.string()), ['PLL T', 'PLL Ua', 'PLL Ub', 'OLL 26', 'OLL 27']),
});
type PracticeChoices = v.InferOutput<typeof STORED_CHOICES>;

const STORED_SCRAMBLE = v.object({ version: v.literal(1), scramble: v.string() });

const EXPORTS = {
  backup: { write: writeBackup, extension: 'json' },
  cstimer: { write: writeCsTimer, extension: 'txt' },
  solves: { write: writeCsv, extension: 'csv' },
};
export type ExportKind = keyof typeof EXPORTS;

type PracticeNeeds = Needs<
  | 'time'
  | 'random'
  | 'scrambles'
  | 'newGame'
  | 'stored'
  | 'privateStorage'
  | 'keepAwake'
  | 'messages'
  | 'preferences'
  | 'openArchive'
  | 'guardLeaving'
  | 'shared'
>;

/** The Practice screen's choices, and the timers, drill and logbook that follow them. */
export class PracticeScreen implements Screen {
  readonly choices: Choices<PracticeChoices>;
  readonly course: Course;
  readonly logbook: Logbook;
  readonly importer: Importer;
  readonly timers: { real: RealTimer; screen: ScreenTimer };
  readonly drill: Drill;
  readonly replay: Replaying;
  readonly replaying = signal(false);
  readonly activity = computed((): Activity => {
    const { view, mode } = this.choices.value;
    return this.replaying.value
      ? this.replay
      : { timer: this.timers[mode], history: READING, drills: this.drill }[view];
  });

  constructor(private readonly needs: PracticeNeeds) {
    const read = (data: unknown): PracticeChoices => v.parse(STORED_CHOICES, data);
    const session = PRACTICE_TEXT[needs.preferences.language.value].firstSession;
    const owner = {
      inspects: () => this.choices.value.inspection,
      record: (solve: TimedSolve) => void this.logbook.record(solve),
    };
    this.choices = new Choices(needs.stored('cubist.practice', read), read({ version: 1, session }));
    this.logbook = new Logbook(needs, () => this.choices.value.session);
    this.course = needs.shared(Course);
    this.importer = new Importer(needs, this.logbook, this.course, (name) => this.choose({ session: name }));
    this.timers = { real: new RealTimer(needs, owner), screen: new ScreenTimer(needs, owner) };
    this.drill = new Drill(needs, this.choices, this.logbook);
    this.replay = new Replaying(needs);
    this.keepRealScramble();
    needs.guardLeaving(() => this.isRunning || this.logbook.hasUnsaved);
    // The first session's name is kept, or a change of language would seem to empty it.
    this.choose({ session: this.choices.value.session });
  }

  get isRunning(): boolean {
    return Object.values(this.timers).some(({ phase }) => phase.value.name === 'running');
  }

  receive({ timeline, mode, cases }: Arrival): void {
    if (cases) this.choose({ view: 'drills', cases: [...cases] });
    if (cases) this.drill.next();
    if (!timeline && !mode) return;
    this.choose({ view: 'timer', mode: mode ?? this.choices.value.mode });
    const scramble = timeline && scrambleOf(startAtCursor(timeline));
    if (timeline) this.timers.real.giveUp();
    if (timeline) this.timers.screen.game.open(timeline);
    if (scramble) this.timers.real.useScramble(scramble);
  }

  choose(changes: Partial<PracticeChoices>): void {
    const { mode } = this.choices.value;
    batch(() => {
      if (changes.mode && changes.mode !== mode) this.timers[mode].giveUp();
      if (changes.view) this.replaying.value = false;
      this.choices.change(changes);
    });
    if (changes.session !== undefined) void this.logbook.load();
  }

  addSession(name: string): void {
    void this.logbook.merge({ sessions: [name] });
    this.choose({ session: name });
  }

  addCases(ids: readonly string[]): void {
    this.choose({ cases: [...new Set([...this.choices.value.cases, ...ids])] });
  }

  toggleCase(id: string): void {
    const { cases } = this.choices.value;
    this.choose({ cases: cases.includes(id) ? cases.filter((other) => other !== id) : [...cases, id] });
  }

  drillCase(id: string): void {
    this.addCases([id]);
    this.choose({ view: 'drills' });
    this.drill.next(id);
  }

  watch(replay: Replay): void {
    this.replaying.value = true;
    this.replay.watch(replay);
  }

  async exportAs(kind: ExportKind): Promise<{ name: string; text: string }> {
    const { write, extension } = EXPORTS[kind];
    const day = new Date(this.needs.time.date()).toISOString().slice(0, 10);
    const contents = { ...(await this.logbook.everything()), course: this.course.record };
    return { name: `cubist-${kind}-${day}.${extension}`, text: write(contents) };
  }

  /** The person's own cube may already be scrambled with it. */
  private keepRealScramble(): void {
    const { real } = this.timers;
    const stored = this.needs.stored(
      'cubist.scramble',
      (data) => v.parse(STORED_SCRAMBLE, data),
      this.needs.privateStorage,
    );
    const kept = parse(stored.load()?.scramble ?? '');
    if (kept.ok && kept.value.moves.length > 0) real.useScramble(kept.value.moves);
    real.scramble.subscribe((moves = []) => stored.save({ version: 1, scramble: format(moves) }));
  }
}
