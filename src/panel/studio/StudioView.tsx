import { FilePlus, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { REWRITES } from '../../app/studio/parsed-work.ts';
import type { StudioScreen } from '../../app/studio/studio.ts';
import { LONGEST_TITLE } from '../../app/studio/work.ts';
import { MASK_NAMES } from '../../picture/options.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { ReviewButton } from '../cube/ReviewButton.tsx';
import { Controls } from '../cube/timeline/Controls.tsx';
import { useApp, useLanguage, useText } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { optionsOf, Switch } from '../ui/controls/Field.tsx';
import { Segments } from '../ui/controls/Segments.tsx';
import { Editor, type StudioProps } from './Editor.tsx';
import { EffectView } from './EffectView.tsx';
import { FindView } from './FindView.tsx';
import { Patterns } from './Patterns.tsx';
import { PublishView } from './PublishView.tsx';
import './StudioView.css';

const TABS = { effect: EffectView, find: FindView, publish: PublishView, patterns: Patterns };

export function StudioView({ screen: studio }: { screen: StudioScreen }): JSX.Element {
  const language = useLanguage();
  const text = STUDIO_TEXT[language];
  const Tab = TABS[studio.tab.value];
  return (
    <CubeLayout tools wide smallCube below={<UnderCube studio={studio} />}>
      <Heading studio={studio} />
      <Editor field="setup" studio={studio} />
      <Editor field="alg" studio={studio} />
      {studio.editor.refusal.value && <Alert small>{studio.editor.refusal.value(language)}</Alert>}
      <Rewrites studio={studio} />
      <TextOptions studio={studio} />
      <Segments
        label={text.more}
        value={studio.tab.value}
        options={text.tabs}
        onChange={(tab) => studio.showTab(tab)}
      />
      <Tab studio={studio} />
    </CubeLayout>
  );
}

function UnderCube({ studio }: StudioProps): JSX.Element {
  const isFind = studio.tab.value === 'find';
  return (
    <div class="studio-transport small">
      <Controls game={isFind ? studio.finder.game : studio.game} />
      {!isFind && <MaskChoice studio={studio} />}
    </div>
  );
}

function MaskChoice({ studio }: StudioProps): JSX.Element {
  const text = useText(STUDIO_TEXT);
  const choose = (name: string): void =>
    studio.editor.change({ mask: MASK_NAMES.find((mask) => mask === name) });
  return (
    <select
      class="plain-select"
      aria-label={text.mask}
      title={text.mask}
      value={studio.work.mask ?? 'none'}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {optionsOf(Object.entries(text.masks))}
    </select>
  );
}

function Heading({ studio }: StudioProps): JSX.Element {
  const { input } = useApp();
  const text = useText(STUDIO_TEXT);
  const { actions } = useText(SHELL_TEXT);
  const { canUndo, canRedo } = studio.editor.history;
  return (
    <div class="studio-title">
      <input
        type="text"
        class="grow large"
        aria-label={text.fields.title}
        placeholder={text.hints.title}
        maxLength={LONGEST_TITLE}
        value={studio.work.title}
        onInput={(event) => studio.type('title', event.currentTarget.value)}
      />
      <Button
        icon={Undo2}
        label={actions.undo}
        unavailable={!canUndo.value}
        onClick={() => input.perform('undo')}
      />
      <Button
        icon={Redo2}
        label={actions.redo}
        unavailable={!canRedo.value}
        onClick={() => input.perform('redo')}
      />
      <Button icon={FilePlus} label={text.clear} onClick={() => studio.clear()} />
    </div>
  );
}

function Rewrites({ studio }: StudioProps): JSX.Element {
  const text = useText(STUDIO_TEXT);
  return (
    <div class="buttons">
      {REWRITES.map((how) => (
        <Button
          key={how}
          unavailable={!studio.editor.canRewrite.value}
          onClick={() => studio.editor.rewrite(how)}
        >
          {text.rewrites[how]}
        </Button>
      ))}
      <ReviewButton game={studio.game} />
    </div>
  );
}

/** The ways in which the text may be meant. */
function TextOptions({ studio }: StudioProps): JSX.Element {
  const text = useText(STUDIO_TEXT);
  const { solves, niss, state } = studio.work;
  const { looksLikeNiss, hasBrackets } = studio.editor.parsed.value;
  return (
    <div class="small">
      <Switch label={text.solves} on={solves} onChange={(on) => studio.editor.change({ solves: on })} />
      {solves && !!studio.unsolved.value?.length && <p class="card">{text.endsUnsolved}</p>}
      {looksLikeNiss && !niss && <p class="card">{text.nissHint}</p>}
      {(hasBrackets || niss) && (
        <Switch label={text.niss} on={niss} onChange={(on) => studio.editor.change({ niss: on })} />
      )}
      {state && (
        <div class="row">
          <p class="grow">{text.fromStickers}</p>
          <Button onClick={() => studio.editor.change({ state: undefined })}>{text.fromSolved}</Button>
        </div>
      )}
    </div>
  );
}
