import { Camera } from 'lucide-preact';
import type { PlayScreen } from '../../app/play/play.ts';
import { FacePad } from '../cube/FacePad.tsx';
import { download } from '../download.ts';
import { Switch } from '../ui/controls/Field.tsx';
import { reveal } from '../ui/reveal.ts';
import './More.css';
import type { JSX } from 'preact';
import { merged } from '../../cube/merge.ts';
import { invert, tidied } from '../../cube/move.ts';
import { format, formatSequence } from '../../notation/format.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { momentAt, movesBetween, type Recording, sequenceOf } from '../../timeline/recording.ts';
import { OpenInStudio } from '../cube/OpenInStudio.tsx';
import { useApp, useLanguage, usePage, useText } from '../page.ts';
import { SCREEN_ICONS } from '../shell/TopBar.tsx';
import { Button } from '../ui/controls/Button.tsx';

const COPIES = {
  asPlayed: (recording: Recording) => formatSequence(sequenceOf(recording)),
  inverse: (recording: Recording) => format(invert(movesBetween(recording)).map(tidied)),
  simplified: (recording: Recording) => format(merged(movesBetween(recording))),
};

/** What Play keeps behind a press. */
export function More({ screen }: { screen: PlayScreen }): JSX.Element {
  const app = useApp();
  const { view } = usePage();
  const text = useText(SHELL_TEXT);
  const { game } = screen;
  const savePicture = async (): Promise<void> => {
    const picture = await view.value?.frame();
    if (picture) download('cubist.png', picture);
  };
  return (
    <div ref={reveal} class="stack">
      <FacePad game={game} />
      <div class="cube-actions">
        {(['solve', 'learn'] as const).map((name) => (
          <Button key={name} icon={SCREEN_ICONS[name]} onClick={() => app.handOver(name)}>
            {text.takeTo[name]}
          </Button>
        ))}
        <OpenInStudio handover={() => ({ timeline: game.inOwnColours() })} />
        <Button icon={Camera} unavailable={!view.value} onClick={savePicture}>
          {text.savePicture}
        </Button>
      </div>
      <Switch
        label={text.shopColours}
        on={game.schemeName.value === 'wca'}
        onChange={() => screen.toggleShopColours()}
      />
      <Copies recording={game.timeline.value.recording} />
    </div>
  );
}

function Copies({ recording }: { recording: Recording }): JSX.Element | null {
  const { messages } = useApp();
  const language = useLanguage();
  const text = useText(SHELL_TEXT).timeline;
  const { htm, qtm } = momentAt(recording, recording.length);
  if (recording.length === 0) return null;
  return (
    <div class="copies">
      <h2 class="small muted">
        {text.name} · {htm.toLocaleString(language)} <abbr title={text.halfTurns}>HTM</abbr> ·{' '}
        {qtm.toLocaleString(language)} <abbr title={text.quarterTurns}>QTM</abbr>
      </h2>
      {(['asPlayed', 'inverse', 'simplified'] as const).map((name) => (
        <Button key={name} kind="quiet" onClick={() => messages.copy(COPIES[name](recording))}>
          {text[name]}
        </Button>
      ))}
    </div>
  );
}
