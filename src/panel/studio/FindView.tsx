import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Finder, Results } from '../../app/studio/finder.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { format } from '../../notation/format.ts';
import { formatFound } from '../../solve/find/solutions.ts';
import { FIND_TEXT } from '../../text/en/find.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { findMessage } from '../../text/find.ts';
import { LayerPicker } from '../cube/LayerPicker.tsx';
import { Proving } from '../follow/Proving.tsx';
import { useLanguage, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Select, Switch } from '../ui/controls/Field.tsx';
import { reveal } from '../ui/reveal.ts';
import { revealAlgorithm, type StudioProps } from './Editor.tsx';

/** The page scrolls to make room for this many solutions, and then stays still. */
const ROWS_IN_VIEW = 4;

export function FindView({ studio }: StudioProps): JSX.Element {
  const text = useText(STUDIO_TEXT).find;
  const { finder } = studio;
  const results = finder.results.value;
  return (
    <div class="stack" data-testid="find">
      <Choices finder={finder} />
      {results && <Status finder={finder} results={results} />}
      <Solutions studio={studio} />
      {finder.hasMore.value && <Button onClick={() => finder.findMore()}>{text.more}</Button>}
      {finder.isSameEffect.value && <Proof studio={studio} />}
    </div>
  );
}

function Choices({ finder }: { finder: Finder }): JSX.Element {
  const text = useText(STUDIO_TEXT).find;
  const { goals } = useText(FIND_TEXT);
  const { goal, auf, grey } = finder.choices.value;
  return (
    <div ref={reveal} class="studio-choices small">
      <p>
        {text.sources[finder.case.value.source]} <span class="muted">{text.tapToGrey}</span>
      </p>
      {grey.length > 0 && <Button onClick={() => finder.choose({ grey: [] })}>{text.clearGrey}</Button>}
      <LayerPicker chosen={finder.layers.value} onToggle={(letter) => finder.toggleLayer(letter)} />
      <Switch label={text.auf} on={auf} onChange={(on) => finder.choose({ auf: on })} />
      <div class="buttons">
        <Select
          label={text.goal}
          value={goal}
          options={goals}
          onChange={(name) => finder.choose({ goal: name })}
        />
        <SearchButton finder={finder} />
      </div>
    </div>
  );
}

function SearchButton({ finder }: { finder: Finder }): JSX.Element {
  const { start } = useText(STUDIO_TEXT).find;
  const { stop } = useText(SOLVE_TEXT);
  const isFinding = finder.search.isFinding.value;
  return (
    <Button
      kind="primary"
      singlePress
      unavailable={finder.layers.value.length === 0}
      onClick={() => (isFinding ? finder.stop() : finder.start())}
    >
      {isFinding ? stop : start}
    </Button>
  );
}

function Status({ finder, results }: { finder: Finder; results: Results }): JSX.Element {
  const language = useLanguage();
  const [text, words] = [STUDIO_TEXT[language].find, FIND_TEXT[language]];
  const { answer, found, length, share, count } = results;
  const element = useRef<HTMLDivElement>(null);
  const isFinding = finder.search.isFinding.value;
  const error = answer?.ok === false && answer.error;
  const hasFailed = finder.search.failure.value !== undefined;
  const isCutShort = !isFinding && !error && !hasFailed && !(answer?.ok && answer.value.complete);
  const fewest = found.at(0)?.moves.length;
  const layers = finder.layers.value.join('');
  const rowsInView = Math.min(found.length, ROWS_IN_VIEW);
  useEffect(() => reveal(element.current), [count, rowsInView]);
  return (
    <div ref={element} class="studio-status stack tight small muted">
      {error && (
        <Alert>{error.code === 'grey-goal' ? words.greyGoal : findMessage(error, layers, language)}</Alert>
      )}
      {hasFailed && <Alert>{text.failed}</Alert>}
      <p role="status">
        {fewest !== undefined && (fewest === 0 ? text.already : text.fewest(layers, fewest))}{' '}
        {isCutShort && words[found.length > 0 ? 'cutShort' : 'noneYet']}{' '}
        {found.length === count && text.first(count)}
      </p>
      {isFinding && (
        <label class="stack tight">
          {text.searching(length)}
          <progress class="bar" value={share} />
        </label>
      )}
    </div>
  );
}

function Solutions({ studio }: StudioProps): JSX.Element {
  const text = useText(STUDIO_TEXT);
  const { finder } = studio;
  const played = finder.played.value && formatFound(finder.played.value);
  return (
    <ol class="studio-solutions small">
      {finder.results.value?.found.map((found) => {
        const moves = formatFound(found);
        if (!moves) return null;
        return (
          <li key={moves} class="row">
            <button
              type="button"
              class="grow row"
              title={text.find.play}
              aria-pressed={moves === played}
              onClick={() => finder.play(found)}
            >
              <span class="muted">{found.moves.length}</span>
              <span class="notation grow" translate={false}>
                {moves}
              </span>
            </button>
            <Button
              kind="quiet"
              unavailable={studio.editor.faults.value.length > 0}
              onClick={() => {
                studio.useFound(found);
                revealAlgorithm();
              }}
            >
              {text.use}
            </Button>
          </li>
        );
      })}
    </ol>
  );
}

function Proof({ studio }: StudioProps): JSX.Element {
  const text = useText(STUDIO_TEXT);
  const { shortener } = studio;
  const found = shortener.found.value;
  const length = halfTurns(studio.editor.parsed.value.moves);
  return (
    <div class="stack tight">
      {found && !found.isShorter && <p class="small">{text.nothingShorter}</p>}
      {found?.isShorter && (
        <div class="card row">
          <p class="grow small">
            {text[found.isProved ? 'shortest' : 'shorter'](found.moves.length)}{' '}
            <b class="notation" translate={false}>
              {format(found.moves)}
            </b>
          </p>
          <Button
            unavailable={!studio.editor.canRewrite.value}
            onClick={() => {
              studio.useShorter();
              revealAlgorithm();
            }}
          >
            {text.use}
          </Button>
        </div>
      )}
      {!found?.isProved && (
        <Proving
          search={shortener.search}
          length={length}
          label={text.find.prove}
          onSearch={() => studio.finder.prove()}
        />
      )}
    </div>
  );
}
