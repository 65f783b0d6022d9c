import type { JSX } from 'preact';
import { FacePad } from './FacePad.tsx';
import { MovesSoFar } from './MovesSoFar.tsx';
import { Setup } from './Setup.tsx';

export function PlayTab(): JSX.Element {
  return (
    <>
      <FacePad />
      <Setup />
      <MovesSoFar />
    </>
  );
}
