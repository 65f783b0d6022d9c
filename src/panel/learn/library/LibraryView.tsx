import { Check, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Library } from '../../../app/learn/library.ts';
import { FACES } from '../../../cube/geometry.ts';
import { cubeSolvedBy } from '../../../methods/algorithms.ts';
import type { Case, CaseSet, OwnSetId } from '../../../methods/cases.ts';
import { probabilityOf } from '../../../methods/probability.ts';
import { COLOUR_NAMES } from '../../../text/en/cube.ts';
import { LIBRARY_TEXT } from '../../../text/en/learn.ts';
import { caseName } from '../../../text/learn.ts';
import { Algorithm } from '../../follow/Algorithm.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { optionsOf } from '../../ui/controls/Field.tsx';
import { CasePicture } from '../../ui/Picture.tsx';
import { Segments } from '../../ui/controls/Segments.tsx';
import { type LearnProps, ToMap } from '../parts.tsx';
import { NewSetButton, OwnSetTools } from './OwnSetTools.tsx';
import './LibraryView.css';

export function LibraryView({ screen }: LearnProps): JSX.Element {
  const { library } = screen;
  const text = useText(LIBRARY_TEXT);
  const listed = library.listed.value;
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
        <Heading library={library} />
        <Filters library={library} />
        <OwnSetTools screen={screen} />
        <p class="small muted" aria-live="polite">
          {listed.length > 0 ? text.count(listed.length) : text.nothing}
        </p>
        <ul class="case-cards">
          {listed.map((each) => (
            <Card key={each.id} screen={screen} each={each} />
          ))}
        </ul>
      </div>
      <PrintedSheet screen={screen} />
    </div>
  );
}

function Heading({ library }: { library: Library }): JSX.Element {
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
      <Button icon={Printer} unavailable={length === 0} onClick={() => print()}>
        {text.print(length)}
      </Button>
    </div>
  );
}

function Filters({ library }: { library: Library }): JSX.Element {
  const text = useText(LIBRARY_TEXT);
  const query = library.query.value;
  return (
    <div class="library-filters">
      <Segments
        label={text.set}
        value={query.trim() ? undefined : library.set.value}
        options={text.sets satisfies Record<Exclude<CaseSet, OwnSetId>, string>}
        onChange={(set) => library.showSet(set)}
      />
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
    </div>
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
  const chance = useMemo(() => (each.aim ? undefined : probabilityOf(each)), [each]);
  return (
    <span class="small muted">
      {[text.groups[each.group], chance && text.chance(...chance), isOwn && text.own]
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

  return (
    <section class="printed-sheet">
      <h2>{text.sheet}</h2>
      <p class="muted">{text.hold(colourOn('U'), colourOn('F'))}</p>
      <ul>
        {screen.library.onSheet.value.map((each) => (
          <li key={each.id} class="case-row">
            <Summary screen={screen} each={each} />
          </li>
        ))}
      </ul>
    </section>
  );
}
