import { Vector2 } from 'three';
import type { Session } from '../game/session.ts';
import { LayerDrag } from './layer-drag.ts';
import type { Orbit } from './orbit.ts';

const DEGREES_PER_PX = 0.4;
const ZOOM_PER_WHEEL_PX = 0.0012;
const WHEEL_LINE_PX = 30;

/** One pointer on a sticker turns its layer. Anything else orbits, and two fingers also zoom. */
export class Pointers {
  private readonly down = new Map<number, Vector2>();
  private drag: LayerDrag | undefined;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly orbit: Orbit,
    private readonly session: Session,
    private readonly tapHandler: () => ((place: number) => void) | undefined,
  ) {}

  watch(): void {
    const { canvas } = this;
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.release(event));
    canvas.addEventListener('pointercancel', (event) => this.lose(event));
    canvas.addEventListener('lostpointercapture', (event) => this.lose(event));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    // A drag belongs to the cube that was grabbed.
    this.session.listen(({ type }) => type === 'opened' && (this.drag = undefined));
  }

  private press(event: PointerEvent): void {
    this.dropDrag();
    const position = this.positionOf(event);
    this.down.set(event.pointerId, position);
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    if (this.down.size > 1 || event.button !== 0) return;
    const halfSize = new Vector2(this.canvas.clientWidth / 2, this.canvas.clientHeight / 2);
    this.drag = LayerDrag.grab(position, event.timeStamp, this.orbit.camera, halfSize);
  }

  private move(event: PointerEvent): void {
    const [before, now] = [this.down.get(event.pointerId), this.positionOf(event)];
    if (!before) return;
    this.down.set(event.pointerId, now);
    const twist = this.drag?.moveTo(now, event.timeStamp);
    if (twist && this.tapHandler()) this.drag = undefined;
    else if (twist) this.session.hold(twist);
    if (this.drag) return;
    const degrees = DEGREES_PER_PX / this.down.size;
    this.orbit.turnBy((before.x - now.x) * degrees, (before.y - now.y) * degrees);
    const other = [...this.down.values()].find((position) => position !== now);
    if (other) this.orbit.zoomBy((now.distanceTo(other) + 1) / (before.distanceTo(other) + 1));
  }

  private release(event: PointerEvent): void {
    const move = this.drag?.release(event.timeStamp);
    if (this.drag && !move) this.tapHandler()?.(this.drag.place);
    if (move?.turns) this.session.play({ moves: [move], labels: [] }, event.timeStamp);
    this.lose(event);
  }

  private lose({ pointerId }: PointerEvent): void {
    this.down.delete(pointerId);
    this.dropDrag();
  }

  private dropDrag(): void {
    if (this.drag) this.session.letGo();
    this.drag = undefined;
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    this.orbit.zoomBy(
      Math.exp(-event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PX) * ZOOM_PER_WHEEL_PX),
    );
  }

  private positionOf({ clientX, clientY }: PointerEvent): Vector2 {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return new Vector2(clientX - x - width / 2, y + height / 2 - clientY);
  }
}
