import { ClipboardType, Paintbrush } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SolveScreen } from '../../app/solve/solve.ts';
import { SOLVE_TEXT } from '../../text/page/solve.ts';
import { useApp, useText } from '../page.ts';
import { GamePicture } from '../ui/Picture.tsx';
import { Tile } from '../ui/Tile.tsx';
import { FollowView } from './FollowView.tsx';
import { PainterView } from './PainterView.tsx';
import { TextView } from './TextView.tsx';

const PAGES = { start: Ways, text: TextView, paint: PainterView, follow: FollowView };

export function SolveView({ screen }: { screen: SolveScreen }): JSX.Element {
  const Page = PAGES[screen.page.value];
  return <Page screen={screen} />;
}

function Ways({ screen }: { screen: SolveScreen }): JSX.Element {
  const { play } = useApp();
  const text = useText(SOLVE_TEXT);
  const words = (way: keyof typeof text.ways): { title: string; detail: string } => ({
    title: text.ways[way][0],
    detail: text.ways[way][1],
  });
  return (
    <div class="reading">
      <div class="stack tight">
        <h2 class="title">{text.title}</h2>
        <p class="muted">{text.intro}</p>
      </div>
      <div class="tiles">
        <Tile {...words('paint')} primary onClick={() => screen.show('paint')}>
          <Paintbrush />
        </Tile>
        {screen.hasUnfinishedSolution.value && (
          <Tile {...words('resume')} onClick={() => screen.show('follow')}>
            <GamePicture game={screen.follower.game} />
          </Tile>
        )}
        <Tile {...words('text')} onClick={() => screen.show('text')}>
          <ClipboardType />
        </Tile>
        <Tile {...words('play')} onClick={() => screen.solveFromPlay()}>
          <GamePicture game={play.game} />
        </Tile>
      </div>
    </div>
  );
}
