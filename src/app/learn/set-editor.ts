import { batch, computed } from '@preact/signals-core';
import { casesOfRow, numbered } from '../../learn/own-sets/cases.ts';
import { likelyAim, listedSet } from '../../learn/own-sets/goals.ts';
import { encodeSet } from '../../learn/own-sets/link.ts';
import { isSameSet, MOST, type OwnSet } from '../../learn/own-sets/record.ts';
import { linesOf, readSheet, writeSheet } from '../../learn/own-sets/sheet.ts';
import type { OwnSetId } from '../../methods/cases.ts';
import { OWN_SET_TEXT } from '../../text/en/own-sets.ts';
import type { Needs } from '../context.ts';
import { addressOf } from '../link.ts';
import type { OwnSets } from './own-sets.ts';
import { LINK, type SetDrafts } from './set-drafts.ts';

/** The guess is made again at every key, so a long sheet is judged by its start. */
const ROWS_TO_GUESS_FROM = 120;

export type SetEditorNeeds = Needs<'random' | 'messages' | 'address' | 'preferences'>;

/** Makes a set from the draft that is open. Nothing is added or changed until it is saved. */
export class SetEditor {
  readonly sheet = computed(() => readSheet(this.isTooLarge.value ? '' : this.text.value));
  readonly aim = computed(() => this.drafts.current.value.aim ?? this.guessedAim.value);
  readonly preview = computed(() => listedSet(this.made('own-preview')).cases);
  readonly refusal = computed(() => {
    if (this.isTooLarge.value || this.cases.value.length > MOST.cases) return 'too-large';
    return !this.drafts.edited.value && this.sets.kept.value.length >= MOST.sets ? 'too-many' : undefined;
  });
  readonly canSave = computed(() => !this.refusal.value && this.cases.value.length > 0);

  private readonly text = computed(() => this.drafts.current.value.text);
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
    readonly drafts: SetDrafts,
    private readonly onSaved: (id: OwnSetId) => void,
  ) {}

  /** The draft stays unless it is stored. */
  save(): void {
    if (!this.canSave.value) return;
    const before = this.drafts.edited.value;
    const set = this.made(before?.id ?? `own-${this.needs.random(36 ** 6).toString(36)}`);
    if (!this.sets.save(set)) return;
    const matches = this.sets.kept.value.filter((each) => isSameSet(each, set));
    const { id } = matches.find((each) => each.id === set.id) ?? matches[0];
    if (before && id !== before.id)
      this.needs.messages.showToast((language) => OWN_SET_TEXT[language].keptBoth);
    batch(() => {
      this.drafts.discard();
      this.onSaved(id);
    });
  }

  /** Only the names and the algorithms go, and not the notes that were pasted with them. */
  share(set: OwnSet): Promise<void> {
    const { messages, address } = this.needs;
    const text = writeSheet(set.cases.map((each) => [each.name, ...each.algorithms]));
    return messages.copyLink(address.base + addressOf('learn', `set/${LINK}${encodeSet({ ...set, text })}`));
  }

  private made(id: OwnSetId): OwnSet {
    const { name, text, revision } = this.drafts.current.value;
    const aim = this.aim.value;
    const title = name.trim() || OWN_SET_TEXT[this.needs.preferences.language.value].untitled;
    const cases = numbered(this.cases.value, aim, this.drafts.edited.value ?? { cases: [], lastNumber: 0 });
    return { id, name: title, text, aim, revision: revision + 1, ...cases };
  }
}
