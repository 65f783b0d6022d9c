import type { ComponentChildren, JSX } from 'preact';
import { reveal } from '../ui/reveal.ts';
import './CubeLayout.css';
import { Stage } from './Stage.tsx';

interface Props {
  /** A choice of view, which comes first at any size. */
  top?: ComponentChildren;
  /** The way out of a page. On a phone it takes the corners that the cube leaves empty. */
  pageTop?: ComponentChildren;
  below?: ComponentChildren;
  /** Small controls in the stage's top corner. */
  corner?: ComponentChildren;
  /** The main action. On a phone it stays under the thumb. */
  actions?: ComponentChildren;
  /** What is needed less, after the main action. */
  more?: ComponentChildren;
  tools?: boolean;
  /** The panel is for writing in, and takes half. */
  wide?: boolean;
  /** On a phone the panel needs the room more than the cube does. */
  smallCube?: boolean;
  children: ComponentChildren;
}

/** A cube with a panel beside it, or on a tall screen under it. */
export function CubeLayout(props: Props): JSX.Element {
  const { top, pageTop, below, corner, actions, more, tools, wide, smallCube, children } = props;
  return (
    <div
      class="cube-layout"
      data-wide={wide}
      data-small-cube={smallCube}
      data-crowded={Boolean(top ?? below)}
    >
      {top && <div class="layout-top">{top}</div>}
      {pageTop && <div class="layout-page-top">{pageTop}</div>}
      <div class="cube-side">
        <div class="cube-place">
          <Stage tools={tools} />
          {corner && <div class="cube-corner">{corner}</div>}
        </div>
        {below}
      </div>
      <div class="panel-side">
        {children}
        {actions && (
          <div class="main-actions" data-main-actions>
            {actions}
          </div>
        )}
        {more}
      </div>
    </div>
  );
}

/** On a phone, a button may be in view when the instruction that it changes has scrolled away. */
export function revealPanelTop(): void {
  reveal(document.querySelector('.panel-side > :first-child'));
}
