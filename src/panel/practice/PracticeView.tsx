import type { JSX } from 'preact';
import type { PracticeScreen } from '../../app/practice/practice.ts';
import { PRACTICE_TEXT } from '../../text/page/practice.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { PageTop } from '../guide/Guidance.tsx';
import { Net } from '../cube/Net.tsx';
import { MovesBox } from '../cube/MovesBox.tsx';
import { Transport } from '../cube/Transport.tsx';
import { useText } from '../page.ts';
import { DrillView } from './DrillView.tsx';
import { HistoryView } from './history/HistoryView.tsx';
import { RealTimerView } from './RealTimerView.tsx';
import { ScreenTimerView } from './ScreenTimerView.tsx';

export function PracticeView({ screen }: { screen: PracticeScreen }): JSX.Element {
  const { view, mode } = screen.choices.value;
  const Timer = mode === 'real' ? RealTimerView : ScreenTimerView;
  const View = screen.replaying.value
    ? ReplayView
    : { timer: Timer, history: HistoryView, drills: DrillView }[view];
  return <View practice={screen} />;
}

function ReplayView({ practice }: { practice: PracticeScreen }): JSX.Element {
  const { game } = practice.replay;
  const { view } = practice.choices.value;
  const text = useText(PRACTICE_TEXT);
  return (
    <CubeLayout tools below={<Transport game={game} />}>
      <PageTop back={text.views[view]} onBack={() => practice.choose({ view })}>
        <h2>{text.replay}</h2>
      </PageTop>
      <Net game={game} />
      <MovesBox />
    </CubeLayout>
  );
}
