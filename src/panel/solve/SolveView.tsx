import type { JSX } from 'preact';
import type { SolveScreen } from '../../app/solve/solve.ts';
import { apply, SOLVED } from '../../cube/cube.ts';
import { colours, SCHEMES } from '../../cube/scheme.ts';
import { movesOf } from '../../notation/parse.ts';
import { SOLVE_TEXT } from '../../text/en/solve.ts';
import { EntryView } from '../entry/EntryView.tsx';
import { PhotoInput } from '../entry/scan/PhotosView.tsx';
import { useText } from '../page.ts';
import { GamePicture, Picture } from '../ui/Picture.tsx';
import { Tile } from '../ui/controls/Tile.tsx';
import { FollowView } from './FollowView.tsx';
import './SolveView.css';

/** The cube in the picture of each step. */
const STEP_MOVES = ["F2 L D' B R' U2 L' F D", 'U R', ''];

export function SolveView({ screen }: { screen: SolveScreen }): JSX.Element {
  const { ways } = useText(SOLVE_TEXT);
  return (
    <>
      {screen.following.value ? (
        <FollowView screen={screen} />
      ) : (
        <EntryView entry={screen.entry} heading={<Heading />}>
          {screen.follower.isUnderWay.value && (
            <Tile words={ways.resume} onClick={() => screen.openPage('solution')}>
              <GamePicture game={screen.follower.game} />
            </Tile>
          )}
        </EntryView>
      )}
      <PhotoInput entry={screen.entry} />
    </>
  );
}

function Heading(): JSX.Element {
  const text = useText(SOLVE_TEXT);
  return (
    <>
      <h2 class="title">{text.title}</h2>
      <ol class="three-steps">
        {text.steps.map((step, at) => (
          <li key={step}>
            <Picture view="cube" stickers={colours(apply(SOLVED, movesOf(STEP_MOVES[at])), SCHEMES.wca)} />
            {step}
          </li>
        ))}
      </ol>
    </>
  );
}
