/** A finger, a pen or a mouse button that has come down. */
export interface PointerPress {
  readonly id: number;
  readonly isMouse: boolean;
  readonly x: number;
  readonly y: number;
  readonly at: number;
  /** The control that is there, if any. It is only compared with others. */
  readonly control: object | undefined;
  /** What the control says, since the page may use one button for something else. */
  readonly label: string;
  /** The control that is now at another point of the page. */
  readonly controlAt: (x: number, y: number) => object | undefined;
}

/** The longest gap between the two halves of a double tap. */
const GAP_MS = 400;
const MOUSE_RADIUS_PX = 8;
const FINGER_RADIUS_PX = 48;

/** Finds the second half of a double tap that would land on something that the first half brought up. */
export class DoublePressFilter {
  private first: (PointerPress & { upAt?: number }) | undefined;

  /** Says whether the press counts. One that does not count is not the start of another double tap. */
  accepts(press: PointerPress): boolean {
    const { first } = this;
    if (first && isSecondHalf(first, press) && hasPageChanged(first, press)) return false;
    this.first = press;
    return true;
  }

  /** For a press that reached no control, such as one that stopped the timer. Nothing takes its second half. */
  noteIntercepted(press: PointerPress): void {
    this.first = { ...press, control: {} };
  }

  forget(): void {
    this.first = undefined;
  }

  release(id: number, at: number): void {
    if (this.first?.id === id && this.first.upAt === undefined) this.first = { ...this.first, upAt: at };
  }
}

/** While the first control is still in its place, a press on its neighbour is a press of its own. */
function hasPageChanged(first: PointerPress, second: PointerPress): boolean {
  if (second.control === first.control) return second.label !== first.label;
  return second.controlAt(first.x, first.y) !== first.control;
}

function isSecondHalf(first: PointerPress & { upAt?: number }, second: PointerPress): boolean {
  const radius = second.isMouse ? MOUSE_RADIUS_PX : FINGER_RADIUS_PX;
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) <= radius;
  return first.upAt !== undefined && second.at - first.upAt < GAP_MS && isNear;
}
