import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { PRACTICE_TEXT } from '../../../text/page/practice.ts';
import { useText } from '../../page.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

export function Sessions({ practice }: PracticeProps): JSX.Element {
  const text = useText(PRACTICE_TEXT);
  const { session } = practice.choices.value;
  const names = [...practice.logbook.shown.value.sessions, session];
  const field = useRef<HTMLInputElement>(null);
  const add = (event?: Event): void => {
    event?.preventDefault();
    const name = field.current?.value.trim();
    if (name) practice.addSession(name);
    else field.current?.focus();
    field.current?.form?.reset();
  };
  return (
    <>
      <Select
        label={text.session}
        value={session}
        options={Object.fromEntries(names.map((name) => [name, name]))}
        onChange={(name) => practice.choose({ session: name })}
      />
      <form class="row" onSubmit={add}>
        <input
          ref={field}
          type="text"
          class="input grow"
          aria-label={text.newSession}
          placeholder={text.newSession}
          maxLength={60}
        />
        <Button icon={Plus} onClick={() => add()}>
          {text.add}
        </Button>
      </form>
    </>
  );
}
