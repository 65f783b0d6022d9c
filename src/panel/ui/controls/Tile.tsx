import type { ComponentChildren, JSX } from 'preact';
import './Tile.css';

interface Props {
  /** A title, and a line under it. */
  words: readonly string[];
  primary?: boolean;
  onClick: () => unknown;
  /** An icon or a picture. */
  children: ComponentChildren;
}

/** A card that is one large button. */
export function Tile({ words: [title, detail], primary, onClick, children }: Props): JSX.Element {
  return (
    <button type="button" class="tile" data-primary={primary} onClick={onClick}>
      <span class="tile-picture">{children}</span>
      <span class="grow">
        <b>{title}</b> <span class="small">{detail}</span>
      </span>
    </button>
  );
}
