import type { JSX } from 'preact';
import type { LearnScreen } from '../../app/learn/learn.ts';
import { colours } from '../../cube/scheme.ts';
import { LEARN_TEXT } from '../../text/page/learn.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { InstructionCard, PageTop, Warning } from '../cube/Guidance.tsx';
import { MovesDrawer } from '../cube/MovesDrawer.tsx';
import { useText } from '../page.ts';
import { Button } from '../ui/Button.tsx';

export function NotationView({ screen }: { screen: LearnScreen }): JSX.Element {
  const { notation } = screen;
  const { game, route } = notation;
  const text = useText(LEARN_TEXT);
  const { done, next, astray } = notation.progress.value;
  const stickers = colours(game.moment.value.cube, game.scheme.value);
  const action = next ? (
    <Button big unavailable={astray} onClick={() => notation.next()}>
      {text.makeIt}
    </Button>
  ) : (
    <Button big kind="primary" onClick={() => screen.startScrambled()}>
      {text.ways.scramble[0]}
    </Button>
  );
  const more = (
    <>
      <p class="muted">{text.notationIntro}</p>
      <MovesDrawer game={game} />
    </>
  );
  return (
    <CubeLayout tools actions={action} more={more}>
      <PageTop back={text.map} onBack={() => screen.show('map')}>
        {next && <p>{text.stageOf(done + 1, route.moves.length)}</p>}
      </PageTop>
      {astray && <Warning words={text.wrongMove} mend={text.goBack} onMend={() => notation.back()} />}
      {next ? (
        <InstructionCard brief instruction={{ stickers, move: next, isHold: false }} />
      ) : (
        <h2 class="title">{text.notationDone}</h2>
      )}
      {next && <p>{text.make}</p>}
    </CubeLayout>
  );
}
