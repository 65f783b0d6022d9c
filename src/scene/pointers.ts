import type { Orbit } from './orbit.ts';

const DEGREES_PER_PX = 0.4;
const ZOOM_PER_WHEEL_PX = 0.0012;
const WHEEL_LINE_PX = 30;

export function watchPointers(canvas: HTMLElement, orbit: Orbit): void {
  canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener('pointermove', ({ pointerId, movementX, movementY }) => {
    if (canvas.hasPointerCapture(pointerId))
      orbit.turnBy(-movementX * DEGREES_PER_PX, movementY * DEGREES_PER_PX);
  });
  canvas.addEventListener('wheel', (event) => zoom(event, orbit), { passive: false });
}

function zoom(event: WheelEvent, orbit: Orbit): void {
  event.preventDefault();
  orbit.zoomBy(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX) * ZOOM_PER_WHEEL_PX));
}
