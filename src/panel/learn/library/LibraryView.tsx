import { Check, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Library } from '../../../app/learn/library.ts';
import { FACES } from '../../../cube/geometry.ts';
import { cubeSolvedBy } from '../../../methods/algorithms.ts';
import type { Case } from '../../../methods/cases.ts';
import { probabilityOf } from '../../../methods/probability.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { LIBRARY_TEXT } from '../../../text/en/learn.ts';
import { caseName, groupName } from '../../../text/learn.ts';
import { CornerFilter, GroupFilter, SetFilter } from '../../cube/CaseFilters.tsx';
import { Algorithm } from '../../follow/Algorithm.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { optionsOf } from '../../ui/controls/Field.tsx';
import { CasePicture } from '../../ui/Picture.tsx';
import { useGrowingList } from '../../ui/useGrowingList.tsx';
import { type LearnProps, ToMap } from '../parts.tsx';
import { NewSetButton, OwnSetTools } from './OwnSetTools.tsx';
import './LibraryView.css';

export function LibraryView({ screen }: LearnProps): JSX.Element {
  const { library } = screen;
  const text = useText(LIBRARY_TEXT);
  const listed = library.listed.value;
  const [inView, end] = useGrowingList(
    listed,
    screen.pageBefore === 'case' ? library.opened.value : undefined,
  );
  const [isPrinted, printSheet] = usePrinting(library.onSheet.value);
  // Someone who comes back from a case finds its row again.
  useLayoutEffect(() => {
    const row =
      screen.pageBefore === 'case' ? document.querySelector<HTMLElement>('[data-opened=true]') : null;
    row?.scrollIntoView({ block: 'center' });
    row?.focus();
  }, [screen]);
  return (
    <div class="reading library">
      <div class="stack" data-screen-only>
        <ToMap screen={screen}>
          <NewSetButton screen={screen} />
        </ToMap>
        <Heading library={library} onPrint={printSheet} />
        <Filters screen={screen} />
        <OwnSetTools screen={screen} />
        <p class="small muted" aria-live="polite">
          {listed.length > 0 ? text.count(listed.length) : text.nothing}
        </p>
        <ul class="case-cards">
          {inView.map((each) => (
            <Card key={each.id} screen={screen} each={each} />
          ))}
        </ul>
        {end}
      </div>
      {isPrinted && <PrintedSheet screen={screen} />}
    </div>
  );
}

/** A sheet may have hundreds of pictures, so it is drawn only once it is to be printed. */
function usePrinting(cases: readonly Case[]): [isPrinted: boolean, print: () => void] {
  const [printed, setPrinted] = useState<readonly Case[]>();
  useEffect(() => {
    const draw = (): void => setPrinted(cases);
    addEventListener('beforeprint', draw);
    return () => removeEventListener('beforeprint', draw);
  }, [cases]);
  const drawAndPrint = (): void => {
    setPrinted(cases);
    requestAnimationFrame(() => print());
  };
  return [printed === cases, drawAndPrint];
}

function Heading({ library, onPrint }: { library: Library; onPrint: () => void }): JSX.Element {
  const text = useText(LIBRARY_TEXT);
  const { length } = library.onSheet.value;
  return (
    <div class="library-top">
      <h2 class="title grow">{text.title}</h2>
      {library.ticked.value.length > 0 && (
        <Button kind="quiet" onClick={() => library.setTicked([])}>
          {text.untick}
        </Button>
      )}
      <Button icon={Printer} unavailable={length === 0} onClick={onPrint}>
        {text.print(length)}
      </Button>
    </div>
  );
}

function Filters({ screen }: LearnProps): JSX.Element {
  const { library, course } = screen;
  const { browser } = library;
  const isSearching = library.query.value.trim() !== '';
  return (
    <div class="stack tight">
      <div class="library-filters">
        <SetFilter
          sets={course.sets.value}
          value={isSearching ? undefined : browser.set.value}
          onChange={(set) => library.showSet(set)}
        />
        <SearchAndMark library={library} />
      </div>
      {!isSearching && <GroupFilter browser={browser} />}
      {!isSearching && <CornerFilter browser={browser} scheme={course.scheme.value} />}
    </div>
  );
}

function SearchAndMark({ library }: { library: Library }): JSX.Element {
  const text = useText(LIBRARY_TEXT);
  const query = library.query.value;
  return (
    <>
      <input
        class="input"
        type="search"
        autocapitalize="none"
        aria-label={text.search}
        placeholder={text.searchHint}
        maxLength={200}
        value={query}
        onInput={(event) => library.find(event.currentTarget.value)}
      />
      <select
        class="input"
        aria-label={text.mark}
        value={library.markWanted.value}
        onChange={(event) => library.showMark(event.currentTarget.value)}
      >
        {optionsOf(Object.entries({ any: text.anyMark, ...text.marks }))}
      </select>
    </>
  );
}

function Card({ screen, each }: LearnProps & { each: Case }): JSX.Element {
  const { library, course } = screen;
  const text = useText(LIBRARY_TEXT);
  const mark = course.markOf(each);
  const isTicked = library.ticked.value.includes(each.id);
  const tick = text.tick(caseName(each, useLanguage()));
  return (
    <li>
      <button
        type="button"
        class="case-row"
        data-opened={library.opened.value === each}
        onClick={() => screen.openCase(each)}
      >
        <Summary screen={screen} each={each}>
          {mark !== 'new' && <em data-mark={mark}>{text.marks[mark]}</em>}
        </Summary>
      </button>
      <button
        type="button"
        class="case-tick"
        role="checkbox"
        aria-checked={isTicked}
        aria-label={tick}
        title={tick}
        onClick={() => library.toggleTick(each)}
      >
        <Check size={20} strokeWidth={3} />
      </button>
    </li>
  );
}

function Summary({
  screen: { course },
  each,
  children,
}: LearnProps & { each: Case; children?: JSX.Element | false }): JSX.Element {
  const moves = course.algorithmFor(each);
  return (
    <>
      <CasePicture
        cube={cubeSolvedBy(moves, each.from)}
        scheme={course.scheme.value}
        goal={each.to}
        of={each}
      />
      <span class="stack tight grow">
        <span>
          <b>{caseName(each, useLanguage())}</b> {children}
        </span>
        <CaseFacts each={each} isOwn={course.hasOwn(each)} />
        <span class="small">
          <Algorithm moves={moves} />
        </span>
      </span>
    </>
  );
}

export function CaseFacts({ each, isOwn }: { each: Case; isOwn: boolean }): JSX.Element {
  const text = useText(LIBRARY_TEXT);
  const language = useLanguage();
  const chance = useMemo(() => (each.aim ? undefined : probabilityOf(each)), [each]);
  return (
    <span class="small muted">
      {[groupName(each, language), chance && text.chance(...chance), isOwn && text.own]
        .filter(Boolean)
        .join(' · ')}
    </span>
  );
}

/** On paper it takes the place of the page. */
function PrintedSheet({ screen }: LearnProps): JSX.Element {
  const text = useText(LIBRARY_TEXT);
  const names = useText(COLOUR_NAMES);
  const colourOn = (face: 'U' | 'F'): string => names[screen.course.scheme.value[FACES.indexOf(face)]];
  const cases = screen.library.onSheet.value;
  const ownSet = screen.course.ownSets.kept.value.find(({ id }) => cases.every(({ set }) => set === id));
  return (
    <section class="printed-sheet">
      <h2>{ownSet?.name ?? text.sheet}</h2>
      <p class="muted">{text.hold(colourOn('U'), colourOn('F'))}</p>
      <ul>
        {cases.map((each) => (
          <li key={each.id} class="case-row">
            <Summary screen={screen} each={each} />
          </li>
        ))}
      </ul>
    </section>
  );
}
