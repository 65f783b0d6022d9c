import { Link, Pencil, Plus, Target, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OwnSet } from '../../../learn/own-sets/record.ts';
import { OWN_SET_TEXT } from '../../../text/en/own-sets.ts';
import { useApp, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { LearnProps } from '../parts.tsx';

export function NewSetButton({ screen }: LearnProps): JSX.Element {
  return (
    <Button kind="quiet" icon={Plus} onClick={() => screen.openPage('set/new')}>
      {useText(OWN_SET_TEXT).create}
    </Button>
  );
}

/** What can be done with the set on show, if it is the person's own. */
export function OwnSetTools({ screen }: LearnProps): JSX.Element | null {
  const { library, course } = screen;
  if (library.query.value.trim()) return null;
  const set = course.ownSets.find(library.browser.set.value);
  if (set) return <Tools screen={screen} set={set} />;
  const deleted = course.ownSets.deleted.value.filter(({ id }) => id === library.browser.set.value);
  return <DeletedSets screen={screen} sets={deleted} />;
}

function Tools({ screen, set }: LearnProps & { set: OwnSet }): JSX.Element {
  const { course, setEditor } = screen;
  const { navigation } = useApp();
  const text = useText(OWN_SET_TEXT);
  // A browser lets a link be copied only straight after the press, so the code must be here by then.
  useEffect(() => setEditor.use(), [setEditor]);
  const drill = (): void => navigation.go('practice', { cases: course.casesIn(set.id).map(({ id }) => id) });
  return (
    <div class="row">
      <Button kind="primary" icon={Target} onClick={drill}>
        {text.drill}
      </Button>
      <span class="grow" />
      <Button icon={Pencil} label={text.edit} onClick={() => screen.openPage(`set/${set.id}`)} />
      <Button icon={Link} label={text.share} onClick={() => setEditor.use((editor) => editor.share(set))} />
      <Button icon={Trash2} label={text.delete} onClick={() => course.ownSets.delete(set.id)} />
    </div>
  );
}

export function DeletedSets({ screen, sets }: LearnProps & { sets: readonly OwnSet[] }): JSX.Element | null {
  const text = useText(OWN_SET_TEXT);
  if (sets.length === 0) return null;
  return (
    <div class="buttons" role="group" aria-label={text.deleted}>
      {sets.map(({ id, name }) => (
        <Button key={id} icon={Undo2} onClick={() => screen.restoreSet(id)}>
          {text.restore(name)}
        </Button>
      ))}
    </div>
  );
}
