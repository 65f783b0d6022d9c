import type { JSX } from 'preact';
import { apply, SOLVED } from '../../cube/cube.ts';
import { colours } from '../../cube/scheme.ts';
import { type PatternName, PATTERNS } from '../../learn/patterns.ts';
import { algorithmMoves } from '../../methods/algorithms.ts';
import { STUDIO_TEXT } from '../../text/en/studio.ts';
import { useText } from '../page.ts';
import { reveal } from '../ui/reveal.ts';
import { Picture } from '../ui/Picture.tsx';
import type { StudioProps } from './Editor.tsx';

export function Patterns({ studio }: StudioProps): JSX.Element {
  const text = useText(STUDIO_TEXT);
  const scheme = studio.game.scheme.value;
  // The pattern's moves are in the editor, which may have been scrolled away.
  const open = (name: PatternName): void => {
    studio.openPattern(name);
    reveal(document.querySelector('.studio-title'));
  };
  return (
    <>
      <p class="small muted">{text.makeIt}</p>
      <div class="studio-patterns small">
        {(Object.keys(PATTERNS) as PatternName[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={studio.work.alg === PATTERNS[name]}
            onClick={() => open(name)}
          >
            <Picture view="cube" stickers={colours(apply(SOLVED, algorithmMoves(PATTERNS[name])), scheme)} />
            {text.patterns[name]}
          </button>
        ))}
      </div>
    </>
  );
}
