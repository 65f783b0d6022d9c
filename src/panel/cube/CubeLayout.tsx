import type { ComponentChildren, JSX } from 'preact';
import './CubeLayout.css';
import { Stage } from './Stage.tsx';

interface Props {
  /** A choice of view, which comes first at any size. */
  top?: ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** A small control in the stage's corner. */
  corner?: ComponentChildren;
  /** The main action. On a phone it stays under the thumb. */
  actions?: ComponentChildren;
  /** What is needed less, after the main action. */
  more?: ComponentChildren;
  tools?: boolean;
  /** The panel is for writing in, and takes half. */
  wide?: boolean;
  children: ComponentChildren;
}

/** A cube with a panel beside it, or on a tall screen under it. */
export function CubeLayout({
  top,
  above,
  below,
  corner,
  actions,
  more,
  tools,
  wide,
  children,
}: Props): JSX.Element {
  return (
    <div class="cube-layout" data-wide={wide} data-crowded={Boolean(top ?? below)}>
      {top && <div class="layout-top">{top}</div>}
      <div class="cube-side">
        {above}
        <div class="cube-place">
          <Stage tools={tools} />
          {corner && <div class="cube-corner">{corner}</div>}
        </div>
        {below}
      </div>
      <div class="panel-side">
        {children}
        {actions && <div class="main-actions">{actions}</div>}
        {more}
      </div>
    </div>
  );
}
