import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SetEditor } from '../../../app/learn/set-editor.ts';
import { MOST } from '../../../learn/own-sets/record.ts';
import { cubeOf } from '../../../methods/cases.ts';
import { NOTATION_TEXT } from '../../../text/en/errors.ts';
import { LIBRARY_TEXT } from '../../../text/en/learn.ts';
import { OWN_SET_TEXT } from '../../../text/en/own-sets.ts';
import { PageTop } from '../../follow/Guidance.tsx';
import { useText } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { Select } from '../../ui/controls/Field.tsx';
import { CasePicture } from '../../ui/Picture.tsx';
import type { LearnProps } from '../parts.tsx';
import { DeletedSets } from './OwnSetTools.tsx';
import { NotLoaded } from '../../ui/Loading.tsx';
import './SetEditorView.css';

type EditorProps = LearnProps & { editor: SetEditor };

const MOST_FAULTS_SHOWN = 50;
const MOST_PREVIEWED = 24;

export function SetEditorView({ screen }: LearnProps): JSX.Element {
  const { part, failed } = screen.setEditor;
  useLayoutEffect(() => screen.setEditor.use(), [screen]);
  return (
    <div class="reading set-editor">
      <PageTop back={useText(LIBRARY_TEXT).title} onBack={() => screen.show('library')} />
      {part.value && <Form screen={screen} editor={part.value} />}
      {failed.value && <NotLoaded onRetry={() => screen.setEditor.use()} />}
    </div>
  );
}

function Form({ screen, editor }: EditorProps): JSX.Element {
  const text = useText(OWN_SET_TEXT);
  const isShared = editor.drafts.subject.value === 'shared';
  const title = editor.drafts.edited.value ? text.edit : text.create;
  const { length } = editor.preview.value;
  const cancel = (): void => {
    editor.drafts.discard();
    screen.show('library');
  };
  return (
    <>
      <h2 class="title">{isShared ? text.shared : title}</h2>
      {isShared && <p class="small muted">{text.sharedHint}</p>}
      <Source editor={editor} />
      {editor.refusal.value && <Alert>{text.refusals[editor.refusal.value]}</Alert>}
      <Faults editor={editor} />
      {length > 0 && <Aim editor={editor} />}
      <div class="buttons">
        <Button onClick={cancel}>{text.cancel}</Button>
        <Button kind="primary" unavailable={!editor.canSave.value} onClick={() => editor.save()}>
          {(editor.drafts.edited.value ? text.save : text.add)(length)}
        </Button>
      </div>
      <Preview screen={screen} editor={editor} />
      {length === 0 && <DeletedSets screen={screen} sets={screen.course.ownSets.deleted.value} />}
    </>
  );
}

function Source({ editor }: { editor: SetEditor }): JSX.Element {
  const text = useText(OWN_SET_TEXT);
  return (
    <>
      <input
        class="input"
        aria-label={text.name}
        placeholder={text.name}
        maxLength={MOST.name}
        value={editor.drafts.current.value.name}
        onInput={(event) => editor.drafts.edit({ name: event.currentTarget.value })}
      />
      <textarea
        class="input notation"
        rows={7}
        spellcheck={false}
        autocapitalize="none"
        aria-label={text.lines}
        placeholder={text.example}
        value={editor.drafts.current.value.text}
        onInput={(event) => editor.drafts.edit({ text: event.currentTarget.value })}
      />
    </>
  );
}

function Aim({ editor }: { editor: SetEditor }): JSX.Element {
  const text = useText(OWN_SET_TEXT);
  return (
    <div class="stack tight">
      <Select
        label={text.aim}
        value={editor.aim.value}
        options={text.aims}
        onChange={(aim) => editor.drafts.edit({ aim })}
      />
      {!editor.drafts.current.value.aim && <p class="small muted">{text.aimHint}</p>}
    </div>
  );
}

function Faults({ editor }: { editor: SetEditor }): JSX.Element | null {
  const text = useText(OWN_SET_TEXT);
  const { causes } = useText(NOTATION_TEXT);
  const { faults } = editor.sheet.value;
  if (faults.length === 0) return null;
  return (
    <div class="card stack tight small">
      <Alert whileTyping>{text.unread(new Set(faults.map(({ line }) => line)).size)}</Alert>
      <ul class="stack tight">
        {faults.slice(0, MOST_FAULTS_SHOWN).map((fault, at) => (
          <li key={at}>
            {text.line(fault.line, fault.text.slice(0, MOST.name))}{' '}
            {fault.code === 'notation'
              ? text.marked(fault.text.slice(fault.error.start, fault.error.end)) + causes[fault.error.code]
              : text.faults[fault.code]}
          </li>
        ))}
        {faults.length > MOST_FAULTS_SHOWN && <li>{text.more(faults.length - MOST_FAULTS_SHOWN)}</li>}
      </ul>
    </div>
  );
}

function Preview({ screen: { course }, editor }: EditorProps): JSX.Element {
  const text = useText(OWN_SET_TEXT);
  const cases = editor.preview.value;
  return (
    <ul class="set-preview small">
      {cases.slice(0, MOST_PREVIEWED).map((each) => (
        <li key={each.id}>
          <CasePicture cube={cubeOf(each)} scheme={course.scheme.value} goal={each.to} of={each} />
          <p>{each.name}</p>
        </li>
      ))}
      {cases.length > MOST_PREVIEWED && <li class="muted">{text.more(cases.length - MOST_PREVIEWED)}</li>}
    </ul>
  );
}
