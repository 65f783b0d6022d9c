import { batch, computed, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { casesOfRow, numbered } from '../../learn/own-sets/cases.ts';
import { likelyAim, listedSet } from '../../learn/own-sets/goals.ts';
import { decodeSet, encodeSet } from '../../learn/own-sets/link.ts';
import { isSameSet, MOST, type OwnSet } from '../../learn/own-sets/record.ts';
import { linesOf, readSheet } from '../../learn/own-sets/sheet.ts';
import { AIMS, type OwnSetId } from '../../methods/cases.ts';
import { OWN_SET_TEXT } from '../../text/en/own-sets.ts';
import type { Needs } from '../context.ts';
import { addressOf } from '../link.ts';
import { partOf } from '../storage/work-part.ts';
import type { OwnSets } from './own-sets.ts';

const DRAFT = v.object({
  name: v.string(),
  text: v.string(),
  /** Until the person chooses, it is worked out from the algorithms. */
  aim: v.optional(v.picklist(AIMS)),
  /** Of the set as it was when the edit began. */
  revision: v.number(),
});
type Draft = v.InferOutput<typeof DRAFT>;

const BLANK: Draft = { name: '', text: '', revision: 0 };
const LINK = 'link-';
/** The guess is made again at every key, so a long sheet is judged by its start. */
const ROWS_TO_GUESS_FROM = 120;

export type SetEditorNeeds = Needs<'random' | 'messages' | 'address' | 'preferences'>;

/** Makes a set from pasted lines or a link, and edits one. Nothing is added or changed until it is saved. */
export class SetEditor {
  /** `new`, `shared`, or a set's id. Each has a draft of its own. */
  readonly subject = signal('new');
  readonly edited = computed(() => this.sets.find(this.subject.value));
  readonly draft = computed((): Draft => this.drafts.value[this.subject.value] ?? this.edited.value ?? BLANK);
  readonly sheet = computed(() => readSheet(this.isTooLarge.value ? '' : this.text.value));
  readonly aim = computed(() => this.draft.value.aim ?? this.guessedAim.value);
  readonly preview = computed(() => listedSet(this.made('own-preview')).cases);
  readonly refusal = computed(() => {
    if (this.isTooLarge.value || this.cases.value.length > MOST.cases) return 'too-large';
    return !this.edited.value && this.sets.kept.value.length >= MOST.sets ? 'too-many' : undefined;
  });
  readonly canSave = computed(() => !this.refusal.value && this.cases.value.length > 0);
  readonly part = partOf(
    v.record(v.string(), DRAFT),
    (drafts) => this.setDrafts(drafts),
    () => this.drafts.value,
  );
  private readonly drafts = signal<Record<string, Draft>>({});
  private readonly text = computed(() => this.draft.value.text);
  private readonly isTooLarge = computed(
    () => this.text.value.length > MOST.characters || linesOf(this.text.value).length > MOST.cases + 1,
  );
  private readonly guessedAim = computed(() => {
    const firsts = this.sheet.value.rows
      .slice(0, ROWS_TO_GUESS_FROM)
      .map(({ algorithms }) => algorithms[0].moves);
    return likelyAim(firsts, this.text.value.includes('['));
  });
  private readonly cases = computed(() =>
    this.sheet.value.rows.flatMap((row) => casesOfRow(row, this.aim.value)),
  );

  constructor(
    private readonly needs: SetEditorNeeds,
    private readonly sets: OwnSets,
    private readonly onSaved: (id: OwnSetId) => void,
  ) {}

  open(subject: string): void {
    if (subject.startsWith(LINK)) return this.openLink(subject.slice(LINK.length));
    this.subject.value = subject === 'shared' || this.sets.find(subject) ? subject : 'new';
  }

  edit(changes: Partial<Draft>): void {
    const { name, text, aim, revision } = { ...this.draft.value, ...changes };
    // One character past the limit is enough to refuse it.
    const draft = { name: name.slice(0, MOST.name), text: text.slice(0, MOST.characters + 1), aim, revision };
    this.setDrafts({ ...this.drafts.value, [this.subject.value]: draft });
  }

  discard(): void {
    const { [this.subject.value]: _discarded, ...others } = this.drafts.value;
    this.setDrafts(others);
  }

  /** The draft stays unless it is stored. */
  save(): void {
    if (!this.canSave.value) return;
    const before = this.edited.value;
    const set = this.made(before?.id ?? `own-${this.needs.random(36 ** 6).toString(36)}`);
    if (!this.sets.save(set)) return;
    const matches = this.sets.kept.value.filter((each) => isSameSet(each, set));
    const { id } = matches.find((each) => each.id === set.id) ?? matches[0];
    if (before && id !== before.id)
      this.needs.messages.showToast((language) => OWN_SET_TEXT[language].keptBoth);
    batch(() => {
      this.discard();
      this.onSaved(id);
    });
  }

  share(set: OwnSet): Promise<void> {
    const { messages, address } = this.needs;
    return messages.copyLink(address.base + addressOf('learn', `set/${LINK}${encodeSet(set)}`));
  }

  private made(id: OwnSetId): OwnSet {
    const { name, text, revision } = this.draft.value;
    const aim = this.aim.value;
    const title = name.trim() || OWN_SET_TEXT[this.needs.preferences.language.value].untitled;
    const cases = numbered(this.cases.value, aim, this.edited.value ?? { cases: [], lastNumber: 0 });
    return { id, name: title, text, aim, revision: revision + 1, ...cases };
  }

  private openLink(word: string): void {
    const shared = decodeSet(word);
    this.subject.value = shared ? 'shared' : 'new';
    if (shared) this.edit(shared);
    else
      this.needs.messages.showBanner({ name: 'link', phrase: (language) => OWN_SET_TEXT[language].badLink });
  }

  private setDrafts(drafts: Record<string, Draft>): void {
    this.drafts.value = drafts;
  }
}
