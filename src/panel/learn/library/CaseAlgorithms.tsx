import { Check, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Library } from '../../../app/learn/library.ts';
import type { MoreAlgorithms } from '../../../app/learn/more-algorithms.ts';
import { type Found, formatFound } from '../../../solve/find/solutions.ts';
import { LIBRARY_TEXT } from '../../../text/en/learn.ts';
import { findMessage } from '../../../text/find.ts';
import { LayerPicker } from '../../cube/LayerPicker.tsx';
import { useLanguage, useText } from '../../page.ts';
import { Alert } from '../../ui/Alert.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import './CaseAlgorithms.css';

/** The case's algorithms, and the search for others. */
export function CaseAlgorithms({ library }: { library: Library }): JSX.Element {
  const text = useText(LIBRARY_TEXT);
  const { more } = library;
  const isFinding = more.search.isFinding.value;
  const layers = more.layers.value.split('');
  useEffect(() => () => more.search.stop(), [more]);
  return (
    <div class="stack tight small">
      <List library={library} label={text.title} algorithms={library.algorithms.value} />
      <LayerPicker chosen={layers} onToggle={(letter) => more.toggleLayer(letter)} />
      <Button
        singlePress
        icon={Search}
        unavailable={layers.length === 0}
        onClick={() => (isFinding ? more.search.stop() : more.start())}
      >
        {isFinding ? text.stop : text.findMore}
      </Button>
      <Progress more={more} />
      <List library={library} label={text.found} algorithms={library.found.value} />
    </div>
  );
}

function Progress({ more: { results, search, layers } }: { more: MoreAlgorithms }): JSX.Element | null {
  const language = useLanguage();
  const text = useText(LIBRARY_TEXT);
  const { answer, length = 0, share } = results.value ?? {};
  if (search.failure.value) return <Alert small>{text.searchFailed}</Alert>;
  if (answer?.ok === false && answer.error.code !== 'grey-goal')
    return <Alert small>{findMessage(answer.error, layers.value, language)}</Alert>;
  if (!search.isFinding.value) return null;
  return (
    <label class="stack tight muted">
      {text.searching(length)}
      <progress class="bar" value={share} />
    </label>
  );
}

interface ListProps {
  library: Library;
  label: string;
  algorithms: readonly Found[];
}

function List({ library, label, algorithms }: ListProps): JSX.Element | null {
  const text = useText(LIBRARY_TEXT);
  const played = library.played.value && formatFound(library.played.value);
  if (algorithms.length === 0) return null;
  return (
    <ol class="case-algorithms" aria-label={label}>
      {algorithms.map((algorithm, at) => {
        const [moves, isInUse] = [formatFound(algorithm), library.isInUse(algorithm)];
        return (
          <li key={at} class="row">
            <button
              type="button"
              class="grow notation"
              translate={false}
              title={text.watch}
              aria-pressed={moves === played}
              onClick={() => library.play(algorithm)}
            >
              {moves}
            </button>
            <Button
              kind="quiet"
              icon={isInUse ? Check : undefined}
              unavailable={isInUse}
              onClick={() => library.use(algorithm)}
            >
              {isInUse ? text.inUse : text.makeMine}
            </Button>
          </li>
        );
      })}
    </ol>
  );
}
