import { ArrowLeft, ArrowRight, BookOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Slides } from '../../../app/learn/slides.ts';
import { caseOf } from '../../../methods/cases.ts';
import { UNITS } from '../../../learn/course/units.ts';
import { stepNamed } from '../../../methods/methods.ts';
import { COURSE_TEXT } from '../../../text/en/course.ts';
import { LEARN_TEXT } from '../../../text/en/learn.ts';
import { FOLLOW_TEXT } from '../../../text/en/solve.ts';
import { caseName, slideInWords } from '../../../text/learn.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { Algorithm, doneInParts } from '../../follow/Algorithm.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { CasePicture } from '../../ui/Picture.tsx';
import { WrongMove, type LearnProps, ToMap, WatchButton, NameAndCount } from '../parts.tsx';
import './SlidesView.css';

export function SlidesView({ screen }: LearnProps): JSX.Element {
  const { slides, course } = screen;
  const { unit, index } = slides.place.value;
  const { id, parts } = slides.slide.value;
  const [title, body] = slideInWords(id, course.scheme.value, useLanguage());
  // On a phone, the last slide may have been read by scrolling.
  useLayoutEffect(() => document.querySelector('main')?.scrollTo(0, 0), [id]);
  const pageTop = (
    <ToMap screen={screen}>
      <NameAndCount name={useText(COURSE_TEXT).units[unit][0]} at={index + 1} of={slides.all.value.length} />
    </ToMap>
  );
  return (
    <CubeLayout pageTop={pageTop} tools actions={<Paging screen={screen} />} more={<More screen={screen} />}>
      <div class="slide stack">
        <div class="slide-words stack" aria-live="polite">
          <h2>{title}</h2>
          <p>{body}</p>
        </div>
        {parts.length > 0 && <Demonstration slides={slides} />}
      </div>
      <WrongMove demo={slides.demo} />
    </CubeLayout>
  );
}

/** An algorithm is written once, and named where it comes again, so that a phone has room for it all. */
function Demonstration({ slides: { slide, demo } }: { slides: Slides }): JSX.Element {
  const language = useLanguage();
  const { goal, parts } = slide.value;
  const { cube } = demo.script.value;
  const nameOf = (id: string): string => caseName(caseOf(id), language);
  const names = new Set(parts.flatMap(({ caseId }) => (caseId ? nameOf(caseId) : [])));
  const done = doneInParts(parts, demo.done.value);
  const current = parts.findIndex(({ moves }, at) => done[at] < moves.length);
  const firstOf = (at: number): number =>
    parts[at]?.caseId ? parts.findIndex(({ caseId }) => caseId === parts[at].caseId) : at;
  return (
    <div class="demonstration">
      <div class="row">
        <CasePicture cube={cube} scheme={demo.game.scheme.value} goal={goal} />
        <h3 class="grow">{[...names].join(', ') || LEARN_TEXT[language].theMoves}</h3>
        <WatchButton demo={demo} />
      </div>
      <div class="demonstration-moves">
        {parts.map(({ moves, caseId }, at) =>
          caseId && firstOf(at) < at ? (
            <span key={at} class="again" aria-current={at === current}>
              {nameOf(caseId)}
            </span>
          ) : (
            <Algorithm key={at} moves={moves} done={done[firstOf(current) === at ? current : at]} />
          ),
        )}
      </div>
    </div>
  );
}

function Paging({ screen }: LearnProps): JSX.Element {
  const { slides } = screen;
  const { unit, index } = slides.place.value;
  const { back, next } = useText(FOLLOW_TEXT);
  const { practise } = useText(LEARN_TEXT);
  const isLast = index >= slides.all.value.length - 1;
  return (
    <>
      <Button big icon={ArrowLeft} unavailable={index === 0} onClick={() => slides.show(unit, index - 1)}>
        {back}
      </Button>
      <Button big kind="primary" onClick={() => slides.nextSlide()}>
        {isLast ? practise : next}
        <ArrowRight />
      </Button>
    </>
  );
}

function More({ screen }: LearnProps): JSX.Element {
  const text = useText(LEARN_TEXT);
  const { place, slide, demo } = screen.slides;
  const { set } = stepNamed(UNITS[place.value.unit].stage);
  return (
    <div class="stack">
      {slide.value.parts.length > 0 && <p class="small muted">{text.tryMoves}</p>}
      <div class="buttons">
        <Button onClick={() => screen.practise(place.value.unit)}>{text.skipToPractice}</Button>
        {set && (
          <Button icon={BookOpen} onClick={() => screen.openLibrary(set)}>
            {text.ways.library[0]}
          </Button>
        )}
      </div>
      <MovesDrawer game={demo.game} />
    </div>
  );
}
