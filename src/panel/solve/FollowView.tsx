import type { JSX } from 'preact';
import { isProvedShortest, movesLeft, type Place } from '../../app/guide/plan.ts';
import type { Follower } from '../../app/solve/follower.ts';
import type { SolveScreen } from '../../app/solve/solve.ts';
import { halfTurns } from '../../cube/metrics.ts';
import { format } from '../../notation/format.ts';
import { SHELL_TEXT } from '../../text/en/shell.ts';
import { FOLLOW_TEXT, SOLVE_TEXT } from '../../text/en/solve.ts';
import { CubeLayout } from '../cube/CubeLayout.tsx';
import { InstructionCard, MoveRow, NoPlan, PageTop, StepButtons, Warning } from '../guide/Guidance.tsx';
import { withMovesToCome } from '../../timeline/timeline.ts';
import { Proving } from '../guide/Proving.tsx';
import { OpenInStudio } from '../cube/OpenInStudio.tsx';
import { MovesDrawer } from '../cube/MovesDrawer.tsx';
import { useApp, useText } from '../page.ts';
import { Button } from '../ui/controls/Button.tsx';
import { Disclosure } from '../ui/controls/Disclosure.tsx';
import { Select } from '../ui/controls/Field.tsx';
import { PaceChoice } from '../guide/PaceChoice.tsx';
import { Pacing } from '../guide/Pacing.tsx';
import { LooksDifferent } from '../guide/SlipSheet.tsx';

export function FollowView({ screen }: { screen: SolveScreen }): JSX.Element {
  const { follower } = screen;
  const { guide } = follower;
  const text = useText(SOLVE_TEXT);
  const place = guide.place.value;
  const instruction = follower.instruction.value;
  const canGoBack = place !== undefined && !follower.holding.value;
  return (
    <CubeLayout
      tools
      actions={<StepButtons canGoBack={canGoBack} canGoOn={place?.next !== undefined} />}
      more={<More screen={screen} />}
    >
      <PageTop back={text.anotherCube} onBack={() => screen.follow(false)}>
        {place && <Progress place={place} isHold={follower.holding.value} />}
      </PageTop>
      {guide.slip.value && (
        <Warning words={text.turned} mend={text.takeBack} onMend={() => guide.mendSlip()} />
      )}
      {place && instruction ? (
        <div class="stack" data-testid="solution" data-moves={format(movesLeft(place))}>
          <progress
            class="bar"
            aria-hidden="true"
            max={place.plan.route.moves.length || 1}
            value={place.next ? place.done : place.done || 1}
          />
          <InstructionCard instruction={instruction} />
        </div>
      ) : (
        <NoPlan guide={guide} />
      )}
    </CubeLayout>
  );
}

function Progress({ place, isHold }: { place: Place; isHold: boolean }): JSX.Element {
  const text = useText(FOLLOW_TEXT);
  const { length } = place.plan.route.moves;
  return <p>{isHold || !place.next ? text.length(length) : text.progress(place.done + 1, length)}</p>;
}

function More({ screen }: { screen: SolveScreen }): JSX.Element {
  const { navigation } = useApp();
  const { follower } = screen;
  const text = useText(SOLVE_TEXT);
  const place = follower.guide.place.value;
  return (
    <>
      <div class="buttons">
        {place && !place.next ? (
          <Button onClick={() => navigation.go('learn')}>{text.learnIt}</Button>
        ) : (
          <Pacing along={follower.along} />
        )}
        <LooksDifferent
          guided={follower}
          onSlip={(moves) => follower.startFromSlip(moves)}
          onEnterAgain={() => screen.follow(false)}
        />
      </div>
      <Extras follower={follower} />
    </>
  );
}

function Extras({ follower }: { follower: Follower }): JSX.Element {
  const app = useApp();
  const text = useText(SOLVE_TEXT);
  const { handOn } = useText(SHELL_TEXT);
  const place = follower.guide.place.value;
  return (
    <div class="stack">
      {place && place.plan.route.moves.length > 0 && (
        <MoveRow moves={place.plan.route.moves} done={follower.holding.value ? -1 : place.done} />
      )}
      {place?.next && ['two-phase', 'optimal'].includes(place.plan.method) && (
        <Shorter follower={follower} place={place} />
      )}
      {place && (
        <OpenInStudio
          handover={() => ({ timeline: withMovesToCome(follower.game.inOwnColours(), movesLeft(place)) })}
        />
      )}
      <div>
        <Disclosure title={text.options}>
          <Select
            label={text.method}
            value={follower.method.value}
            options={text.methods}
            onChange={(method) => follower.chooseMethod(method)}
          />
          <PaceChoice />
          <Button onClick={() => app.handOver('learn')}>{handOn.learn}</Button>
        </Disclosure>
        <MovesDrawer game={follower.game} />
      </div>
    </div>
  );
}

function Shorter({ follower, place }: { follower: Follower; place: Place }): JSX.Element {
  const text = useText(SOLVE_TEXT);
  const { search } = follower.guide;
  if (isProvedShortest(place)) return <p class="small muted">{text.shortest}</p>;
  const isProofMissing = follower.method.value === 'optimal' && !search.proof.value;
  return (
    <>
      {isProofMissing && <p class="small muted">{text.unproved}</p>}
      {search.proof.value && place.done > 0 && <p class="small muted">{text.fromHere}</p>}
      <Proving search={search} length={halfTurns(movesLeft(place))} onSearch={() => follower.findShorter()} />
    </>
  );
}
