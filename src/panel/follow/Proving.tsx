import type { JSX } from 'preact';
import type { SolverSearch } from '../../app/solver/search.ts';
import { PROOF_TEXT, SOLVE_TEXT } from '../../text/en/solve.ts';
import { proofInWords } from '../../text/solution.ts';
import { useLanguage } from '../page.ts';
import { Alert } from '../ui/Alert.tsx';
import { Button } from '../ui/controls/Button.tsx';
import { Unsupported } from '../ui/Unsupported.tsx';
import { reveal } from '../ui/reveal.ts';

interface Props {
  search: SolverSearch;
  /** The length of what the person has already. */
  length: number;
  onSearch: () => void;
  label?: string;
}

/** The button that looks for a shortest solution, and what the search knows so far. */
export function Proving({ search, length, onSearch, label }: Props): JSX.Element {
  const language = useLanguage();
  const text = SOLVE_TEXT[language];
  const proof = search.proof.value;
  return (
    <div class="buttons">
      {proof && (
        <label ref={reveal} class="stack tight small muted" data-testid="proof">
          {proofInWords(proof, language, length)}
          <progress class="bar" value={proof.tables ?? proof.searched} />
        </label>
      )}
      {search.failure.value && <Alert small>{PROOF_TEXT[language].failed}</Alert>}
      <Button onClick={() => (proof ? search.stop() : onSearch())}>
        {proof ? text.stop : (label ?? text.shorter)}
      </Button>
      {proof && <Unsupported what="sharedMemory" />}
    </div>
  );
}
