import { RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Retry } from '../../../app/practice/review/retry.ts';
import { format } from '../../../notation/format.ts';
import { REVIEW_TEXT } from '../../../text/en/review.ts';
import { SHELL_TEXT } from '../../../text/en/shell.ts';
import { stepTitle } from '../../../text/review.ts';
import { CubeLayout } from '../../cube/CubeLayout.tsx';
import { MovesDrawer } from '../../cube/MovesDrawer.tsx';
import { PageTop } from '../../follow/Guidance.tsx';
import { useApp, useLanguage, useText } from '../../page.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { PracticeProps } from '../PracticeTop.tsx';

export function RetryView({ practice: { reviews } }: PracticeProps): JSX.Element {
  const { input } = useApp();
  const { retry } = reviews;
  const language = useLanguage();
  const text = useText(REVIEW_TEXT);
  const step = retry.task.value?.step;
  const isUntouched = retry.game.timeline.value.cursor === 0;
  const actions = (
    <>
      <Button big icon={Undo2} unavailable={isUntouched} onClick={() => input.perform('undo')}>
        {SHELL_TEXT[language].actions.undo}
      </Button>
      <Button
        big
        icon={RotateCcw}
        kind={retry.isReached.value ? 'primary' : undefined}
        unavailable={isUntouched}
        onClick={() => input.perform('reset')}
      >
        {text.startAgain}
      </Button>
    </>
  );
  const pageTop = (
    <PageTop back={text.title} onBack={() => reviews.show('review')}>
      <h2>{step && stepTitle(step, language)}</h2>
    </PageTop>
  );
  return (
    <CubeLayout pageTop={pageTop} tools actions={actions} more={<MovesDrawer game={retry.game} />}>
      <Progress retry={retry} before={step?.stm ?? 0} />
      <RealScramble retry={retry} />
    </CubeLayout>
  );
}

function Progress({ retry, before }: { retry: Retry; before: number }): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const [count, isReached] = [retry.count.value, retry.isReached.value];
  const underWay = count === 0 ? text.tryAgain : text.soFar(count);
  return (
    <div class="stack tight">
      <h3 class="title" aria-live="polite" style={{ color: isReached ? 'var(--good)' : undefined }}>
        {isReached ? text.reached(count) : underWay}
      </h3>
      <p class="muted">{isReached ? text.compared(before) : text.task(before)}</p>
    </div>
  );
}

function RealScramble({ retry }: { retry: Retry }): JSX.Element {
  const text = useText(REVIEW_TEXT);
  const scramble = retry.scramble.value;
  return (
    <div class="card stack tight">
      <p class="small muted">{retry.search.failure.value ? text.noScramble : text.realCube}</p>
      <p class="notation" data-testid="retry-scramble" translate={false}>
        {scramble ? format(scramble) : '…'}
      </p>
    </div>
  );
}
