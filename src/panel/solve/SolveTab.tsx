import { Paintbrush, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { SOLVE_TEXT } from '../../text/page/solve.ts';
import { Select } from '../Select.tsx';
import { useServices, useText } from '../services.ts';
import { Painter } from './Painter.tsx';
import { paintingOf } from './painting.ts';
import { SolutionList } from './SolutionList.tsx';
import './SolveTab.css';
import { solvingOf } from './solving.ts';

export function SolveTab(): JSX.Element {
  const services = useServices();
  const [solving, painting] = [solvingOf(services), paintingOf(services)];
  const text = useText(SOLVE_TEXT);
  if (painting.open.value) return <Painter painting={painting} />;
  const [offer, remark] = [solving.offer.value, solving.remark.value];
  return (
    <>
      <div class="buttons">
        <button type="button" class={offer ? undefined : 'primary'} onClick={() => solving.solve()}>
          <Sparkles />
          {text.solve}
        </button>
        <button type="button" onClick={() => painting.show(true)}>
          <Paintbrush />
          {text.enter}
        </button>
      </div>
      {solving.searching.value && <Progress />}
      <p class="remark" aria-live="polite">
        {remark?.(services.language.value)}
      </p>
      {offer && <SolutionList offer={offer} />}
      <Select
        label={text.method}
        value={solving.method.value}
        options={text.methods}
        onChange={(method) => (solving.method.value = method)}
      />
    </>
  );
}

function Progress(): JSX.Element {
  const solving = solvingOf(useServices());
  const text = useText(SOLVE_TEXT);
  const best = solving.offer.value?.moves.length;
  return (
    <div class="row">
      <label class="grow searching">
        {best ? text.searchingBelow(best) : text.searching}
        <progress />
      </label>
      <button type="button" onClick={() => solving.stop()}>
        {text.stop}
      </button>
    </div>
  );
}
