import type { JSX } from 'preact';
import type { Game } from '../../app/game/game.ts';
import { merged } from '../../cube/merge.ts';
import { invert, tidied } from '../../cube/move.ts';
import { format, formatSequence } from '../../notation/format.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { momentAt, movesBetween, type Recording, sequenceOf } from '../../timeline/recording.ts';
import { OpenInStudio } from '../cube/OpenInStudio.tsx';
import { ReviewButton } from '../cube/ReviewButton.tsx';
import { useApp, useLanguage, useText } from '../page.ts';
import { SCREEN_ICONS } from '../shell/TopBar.tsx';
import { Button } from '../ui/controls/Button.tsx';

const COPIES = {
  asPlayed: (recording: Recording) => formatSequence(sequenceOf(recording)),
  inverse: (recording: Recording) => format(invert(movesBetween(recording)).map(tidied)),
  simplified: (recording: Recording) => format(merged(movesBetween(recording))),
};

/** Ways to take the cube, or its moves, elsewhere. */
export function CubeActions({ game }: { game: Game }): JSX.Element {
  const app = useApp();
  const language = useLanguage();
  const text = useText(SHELL_TEXT);
  const { recording } = game.timeline.value;
  const { htm, qtm } = momentAt(recording, recording.length);
  return (
    <>
      <div class="buttons">
        <ReviewButton game={game} />
        {(['solve', 'learn'] as const).map((screen) => (
          <Button key={screen} icon={SCREEN_ICONS[screen]} onClick={() => app.handOver(screen)}>
            {text.takeTo[screen]}
          </Button>
        ))}
        <OpenInStudio handover={() => ({ timeline: game.inOwnColours() })} />
      </div>
      {recording.length > 0 && (
        <div class="copies">
          <h2 class="small muted">
            {text.timeline.name} · {htm.toLocaleString(language)}{' '}
            <abbr title={text.timeline.halfTurns}>HTM</abbr> · {qtm.toLocaleString(language)}{' '}
            <abbr title={text.timeline.quarterTurns}>QTM</abbr>
          </h2>
          {(['asPlayed', 'inverse', 'simplified'] as const).map((name) => (
            <Button key={name} kind="quiet" onClick={() => app.messages.copy(COPIES[name](recording))}>
              {text.timeline[name]}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
