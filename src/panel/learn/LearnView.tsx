import { CaseSensitive, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { LearnScreen } from '../../app/learn/learn.ts';
import { SOLVED } from '../../cube/cube.ts';
import { colours, YELLOW_UP } from '../../cube/scheme.ts';
import { isDoneBy } from '../../picture/masks.ts';
import { type Stage, STAGES } from '../../solve/lesson.ts';
import { LESSON_TEXT } from '../../text/lesson.ts';
import { LEARN_TEXT } from '../../text/page/learn.ts';
import { useApp, useText } from '../page.ts';
import { GamePicture, Picture } from '../ui/Picture.tsx';
import { Segments } from '../ui/Segments.tsx';
import { Tile } from '../ui/Tile.tsx';
import './LearnView.css';
import { LessonView } from './LessonView.tsx';
import { NotationView } from './NotationView.tsx';

const PAGES = { map: MethodMap, lesson: LessonView, notation: NotationView };

export function LearnView({ screen }: { screen: LearnScreen }): JSX.Element {
  const Page = PAGES[screen.page.value];
  return <Page screen={screen} />;
}

function MethodMap({ screen }: { screen: LearnScreen }): JSX.Element {
  const text = useText(LEARN_TEXT);
  const current = screen.tutor.current.value?.stage;
  return (
    <div class="reading">
      <div class="map-top">
        <h2 class="title">{text.title}</h2>
        <Segments
          label={text.method}
          value={screen.method.value}
          options={text.methods}
          onChange={(method) => screen.chooseMethod(method)}
        />
      </div>
      <Ways screen={screen} />
      <ol class="stage-cards" aria-label={text.stages}>
        {STAGES[screen.method.value].map((stage, at) => (
          <StageCard key={stage} stage={stage} number={at + 1} isCurrent={stage === current} />
        ))}
      </ol>
    </div>
  );
}

function Ways({ screen }: { screen: LearnScreen }): JSX.Element {
  const { play } = useApp();
  const { ways } = useText(LEARN_TEXT);
  const isUnderWay = screen.isUnderWay.value;
  return (
    <div class="tiles" data-slim>
      {isUnderWay && (
        <Tile words={ways.resume} primary onClick={() => screen.show('lesson')}>
          <GamePicture game={screen.tutor.game} />
        </Tile>
      )}
      <Tile words={ways.scramble} primary={!isUnderWay} onClick={() => screen.startScrambled()}>
        <Shuffle />
      </Tile>
      <Tile words={ways.notation} onClick={() => screen.startNotation()}>
        <CaseSensitive />
      </Tile>
      <Tile words={ways.play} onClick={() => screen.startFromPlay()}>
        <GamePicture game={play.game} />
      </Tile>
    </div>
  );
}

function StageCard({
  stage,
  number,
  isCurrent,
}: {
  stage: Stage;
  number: number;
  isCurrent: boolean;
}): JSX.Element {
  const stickers = colours(SOLVED, YELLOW_UP).map((colour, place) =>
    isDoneBy(stage, place) ? colour : undefined,
  );
  return (
    <li aria-current={isCurrent ? 'step' : undefined}>
      <Picture view={stage === 'cross' || stage === 'corners' ? 'below' : 'cube'} stickers={stickers} />
      <b class="small" aria-hidden="true">
        {number}
      </b>
      <h3>{useText(LESSON_TEXT).stages[stage]}</h3>
      <p class="small muted">{useText(LEARN_TEXT).goals[stage]}</p>
    </li>
  );
}
