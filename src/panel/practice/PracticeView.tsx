import type { JSX } from 'preact';
import type { PracticeScreen } from '../../app/practice/practice.ts';
import { PRACTICE_TEXT } from '../../text/en/practice.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { MovesBox } from '../cube/MovesBox.tsx';
import { Net } from '../cube/Net.tsx';
import { Transport } from '../cube/timeline/Transport.tsx';
import { PageTop } from '../follow/Guidance.tsx';
import { useText } from '../page.ts';
import { RealDrillView, ScreenDrillView } from './drill/DrillView.tsx';
import { HistoryView } from './history/HistoryView.tsx';
import { RealTimerView } from './timer/RealTimerView.tsx';
import { ScreenTimerView } from './timer/ScreenTimerView.tsx';

export function PracticeView({ screen }: { screen: PracticeScreen }): JSX.Element {
  const { view, mode, drillMode } = screen.choices.value;
  const views = {
    timer: mode === 'real' ? RealTimerView : ScreenTimerView,
    history: HistoryView,
    drills: drillMode === 'real' ? RealDrillView : ScreenDrillView,
  };
  const View = screen.replaying.value ? ReplayView : views[view];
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
