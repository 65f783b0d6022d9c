import { Vector2 } from 'three';
import type { Move } from '../../cube/move.ts';
import { LayerDrag } from './layer-drag.ts';
import type { Orbit } from './orbit.ts';
import { DEGREES_PER_PX } from '../viewpoints.ts';

const ZOOM_PER_WHEEL_PX = 0.0012;
const WHEEL_LINE_PX = 30;

/** The callbacks through which a view reports drags and taps on its cube. */
export interface PointerListeners {
  /** Otherwise every drag orbits. */
  readonly canTurn: () => boolean;
  readonly onHold: (partMove: Move) => void;
  readonly onLetGo: () => void;
  readonly onTurn: (move: Move, at: number) => void;
  readonly onTap: (place: number) => void;
}

/** One pointer on a sticker turns its layer. Anything else orbits, and two fingers also zoom. */
export class Pointers {
  private readonly down = new Map<number, Vector2>();
  private drag: LayerDrag | undefined;
  /** The canvas as it was seen when the gesture began. It is scaled down beside a congratulation, which a drag ends. */
  private box = new DOMRect();

  constructor(
    private readonly canvas: HTMLElement,
    private readonly orbit: Orbit,
    private readonly listeners: PointerListeners,
  ) {}

  watch(signal: AbortSignal): void {
    const { canvas } = this;
    canvas.addEventListener('pointerdown', (event) => this.press(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.move(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.release(event), { signal });
    canvas.addEventListener('pointercancel', (event) => this.forget(event), { signal });
    canvas.addEventListener('lostpointercapture', (event) => this.forget(event), { signal });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    canvas.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: false });
  }

  dropDrag(): void {
    const wasHolding = this.drag?.hasMoved && this.listeners.canTurn();
    this.drag = undefined;
    if (wasHolding) this.listeners.onLetGo();
  }

  private press(event: PointerEvent): void {
    this.dropDrag();
    if (this.down.size === 0) this.box = this.canvas.getBoundingClientRect();
    const position = this.positionOf(event);
    this.down.set(event.pointerId, position);
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    if (this.down.size > 1 || event.button !== 0) return;
    const halfSize = new Vector2(this.box.width / 2, this.box.height / 2);
    this.drag = LayerDrag.grab(position, event.timeStamp, this.orbit.camera, halfSize);
  }

  private move(event: PointerEvent): void {
    const before = this.down.get(event.pointerId);
    if (!before) return;
    const now = this.positionOf(event);
    this.down.set(event.pointerId, now);
    const partMove = this.drag?.moveTo(now, event.timeStamp);
    if (partMove && this.listeners.canTurn()) this.listeners.onHold(partMove);
    else if (partMove) this.drag = undefined;
    if (!this.drag) this.orbitBy(before, now);
  }

  private orbitBy(before: Vector2, now: Vector2): void {
    const degrees = DEGREES_PER_PX / this.down.size;
    this.orbit.turnBy((before.x - now.x) * degrees, (before.y - now.y) * degrees);
    const other = [...this.down.values()].find((position) => position !== now);
    if (other) this.orbit.zoomBy((now.distanceTo(other) + 1) / (before.distanceTo(other) + 1));
  }

  private release(event: PointerEvent): void {
    const { drag } = this;
    const move = drag?.release(event.timeStamp);
    if (move?.turns) this.drag = undefined;
    this.forget(event);
    if (move?.turns) this.listeners.onTurn(move, event.timeStamp);
    if (drag && !move) this.listeners.onTap(drag.place);
  }

  private forget({ pointerId }: PointerEvent): void {
    this.down.delete(pointerId);
    this.dropDrag();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.orbit.zoomBy(
      Math.exp(-event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX) * ZOOM_PER_WHEEL_PX),
    );
  }

  private positionOf({ clientX, clientY }: PointerEvent): Vector2 {
    const { x, y, width, height } = this.box;
    return new Vector2(clientX - x - width / 2, y + height / 2 - clientY);
  }
}
