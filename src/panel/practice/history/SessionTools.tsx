import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HISTORY_TEXT, PRACTICE_TEXT } from '../../../text/en/practice.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Disclosure } from '../../ui/controls/Disclosure.tsx';

import { optionsOf } from '../../ui/controls/Field.tsx';
import { LineForm } from '../../ui/controls/LineForm.tsx';

import { type PracticeProps, UndoRow } from '../PracticeTop.tsx';

export function SessionChoice({ practice: { sessions } }: PracticeProps): JSX.Element {
  return (
    <select
      class="input"
      aria-label={useText(PRACTICE_TEXT).session}
      value={sessions.name.value}
      onChange={(event) => sessions.choose(event.currentTarget.value)}
    >
      {optionsOf(sessions.names.value.map((name) => [name, name]))}
    </select>
  );
}

/** It closes with each change of session, so that a second press cannot fall on the next one. */
export function SessionTools({ practice }: PracticeProps): JSX.Element {
  const { sessions } = practice;
  const text = useText(HISTORY_TEXT);
  const name = sessions.name.value;
  return (
    <Disclosure key={name} title={text.manage}>
      <LineForm label={text.newSession} action={text.add} onSubmit={(added) => void sessions.add(added)} />
      <LineForm
        label={text.sessionName}
        action={text.rename}
        initial={name}
        onSubmit={async (wanted) => (await sessions.rename(wanted)) && text.nameTaken}
      />
      <OtherSession
        practice={practice}
        words={[text.mergeInto, text.merge]}
        onChoose={(into) => sessions.mergeInto(into)}
      />
      <Button icon={Trash2} onClick={() => sessions.delete()}>
        {text.deleteSession}
      </Button>
    </Disclosure>
  );
}

interface OtherProps extends PracticeProps {
  /** For the list, and for the button. */
  words: [string, string];
  onChoose: (name: string) => unknown;
}

export function OtherSession({ practice: { sessions }, words, onChoose }: OtherProps): JSX.Element | null {
  const others = sessions.names.value.filter((name) => name !== sessions.name.value);
  const [picked, pick] = useState<string>();
  const chosen = others.find((name) => name === picked) ?? others.at(0);
  if (chosen === undefined) return null;
  return (
    <div class="row">
      <label class="row grow small">
        {words[0]}
        <select class="input grow" value={chosen} onChange={(event) => pick(event.currentTarget.value)}>
          {optionsOf(others.map((name) => [name, name]))}
        </select>
      </label>
      <Button onClick={() => onChoose(chosen)}>{words[1]}</Button>
    </div>
  );
}

/** The latest change stands out, and all the others are a press away. */
export function Undos({ practice }: PracticeProps): JSX.Element | null {
  const text = useText(HISTORY_TEXT);
  const last = practice.sessions.lastUndo.value;
  const others = practice.store.log.value.undos.filter((undo) => undo !== last);
  return (
    <>
      {others.length > 0 && (
        <Disclosure title={text.undos(others.length)}>
          {others.toReversed().map((undo) => (
            <UndoRow key={undo.id} undo={undo} practice={practice} />
          ))}
          <Forget practice={practice} />
        </Disclosure>
      )}
      {last && (
        <div class="last-undo card">
          <UndoRow undo={last} practice={practice} />
        </div>
      )}
    </>
  );
}

function Forget({ practice }: PracticeProps): JSX.Element {
  const text = useText(HISTORY_TEXT);
  const [isAsking, setAsking] = useState(false);

  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {text.forget}
      </Button>
      {isAsking && (
        <Confirm
          action={text.forget}
          warning={text.forgetForGood}
          onConfirm={() => practice.sessions.forgetUndos()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
