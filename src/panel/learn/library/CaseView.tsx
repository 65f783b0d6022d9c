import { StepBack, StepForward, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Library } from '../../../app/learn/library.ts';
import { isIntuitive } from '../../../methods/cases.ts';
import { LIBRARY_TEXT } from '../../../text/en/learn.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { notationMessage } from '../../../text/errors.ts';
import { caseName, ownMessage } from '../../../text/learn.ts';
import { BLANK, fieldsOfWork } from '../../../app/studio/work.ts';
import { format } from '../../../notation/format.ts';
import { OpenInStudio } from '../../cube/OpenInStudio.tsx';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { Algorithm } from '../../follow/Algorithm.tsx';
import { PageTop } from '../../follow/Guidance.tsx';
import { useApp, useLanguage, useText } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { CasePicture } from '../../ui/Picture.tsx';
import { Segments } from '../../ui/controls/Segments.tsx';
import { WrongMove, type LearnProps, WatchButton } from '../parts.tsx';
import { CaseAlgorithms } from './CaseAlgorithms.tsx';
import './CaseView.css';
import { CaseFacts } from './LibraryView.tsx';

export function CaseView({ screen }: LearnProps): JSX.Element {
  const { library, course } = screen;
  const { demo } = library;
  const { input } = useApp();
  const { timeline } = useText(SHELL_TEXT);
  const each = library.opened.value;
  const { cube, moves } = demo.script.value;
  const actions = (
    <div class="case-player row">
      <Button icon={StepBack} label={timeline.back} onClick={() => input.send({ type: 'back' })} />
      <Button icon={StepForward} label={timeline.forward} onClick={() => input.send({ type: 'next' })} />
      <WatchButton big demo={demo} />
    </div>
  );
  const pageTop = <PageTop back={useText(LIBRARY_TEXT).title} onBack={() => screen.show('library')} />;
  return (
    <CubeLayout pageTop={pageTop} tools actions={actions} more={<More screen={screen} />}>
      <div class="case-title row">
        <CasePicture cube={cube} scheme={course.scheme.value} goal={each.to} of={each} />
        <div class="grow">
          <h2 class="title">{caseName(each, useLanguage())}</h2>
          <CaseFacts each={each} isOwn={course.hasOwn(each)} />
        </div>
      </div>
      <div class="large">
        <Algorithm moves={moves} done={demo.done.value} />
      </div>
      <WrongMove demo={demo} />
    </CubeLayout>
  );
}

function CaseInStudio({ screen: { library } }: LearnProps): JSX.Element {
  const title = caseName(library.opened.value, useLanguage());
  const { moves, scheme } = library.demo.script.value;
  const work = { ...BLANK, title, alg: format(moves), scheme, solves: true };
  return <OpenInStudio handover={() => ({ fields: fieldsOfWork(work, 0) })} />;
}

function More({ screen }: LearnProps): JSX.Element {
  const { library, course } = screen;
  const { navigation } = useApp();
  const text = useText(LIBRARY_TEXT);
  const each = library.opened.value;
  const drill = (): void => {
    if (isIntuitive(each)) screen.train({ kind: 'pair', choice: each.id });
    else navigation.go('practice', { cases: [each.id] });
  };
  return (
    <div class="stack">
      <Segments
        label={text.mark}
        value={course.markOf(each)}
        options={text.marks}
        onChange={(mark) => course.mark(each, mark)}
      />
      {each.set !== 'beginner' && each.aim !== 'exact' && <CaseAlgorithms library={library} />}
      <OwnAlgorithm library={library} />
      <div class="buttons">
        {course.hasOwn(each) && <Button onClick={() => library.useUsual()}>{text.useUsual}</Button>}
        {each.set !== 'beginner' && (
          <Button icon={Target} onClick={drill}>
            {text.drill}
          </Button>
        )}
        <CaseInStudio screen={screen} />
      </div>
      <MovesDrawer game={library.demo.game} />
    </div>
  );
}

function OwnAlgorithm({ library }: { library: Library }): JSX.Element {
  const language = useLanguage();
  const text = useText(LIBRARY_TEXT);
  const refusal = library.refusal.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    library.useDraft();
  };
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row">
        <input
          class="input notation grow"
          aria-label={text.ownLabel}
          placeholder={text.ownLabel}
          aria-invalid={refusal !== undefined}
          spellcheck={false}
          autocapitalize="none"
          autocomplete="off"
          value={library.draft.value}
          onInput={(event) => library.edit(event.currentTarget.value)}
        />
        <Button onClick={() => library.useDraft()}>{text.use}</Button>
      </div>
      {refusal ? (
        <Alert small>
          {refusal.code === 'notation'
            ? notationMessage(library.draft.value, refusal.error, language)
            : ownMessage(refusal, language)}
        </Alert>
      ) : (
        <p class="small muted">{text.ownHint}</p>
      )}
    </form>
  );
}
