import { formatMove } from '../notation/format.ts';
import { movesBetween, type Recording } from '../timeline/recording.ts';
import { make } from './dom.ts';

/** More than fit on either side, and few enough that any length costs the same. */
const MOVES_AROUND = 60;

/** One line of the moves, which keeps the present one marked and in view. */
export class MoveStrip {
  readonly element = make('p', { class: 'moves', part: 'moves', translate: 'no' });
  private shown: { recording?: Recording; begun?: number } = {};

  show(recording: Recording | undefined, position: number): void {
    const begun = Math.ceil(position);
    if (recording === this.shown.recording && begun === this.shown.begun) return;
    this.shown = { recording, begun };
    const first = Math.max(0, begun - MOVES_AROUND);
    const moves = recording ? movesBetween(recording, first, begun + MOVES_AROUND) : [];
    const words = moves.map((move, at) =>
      make(first + at === begun - 1 ? 'mark' : 'span', {}, new Text(formatMove(move))),
    );
    this.element.replaceChildren(...words.flatMap((word) => [word, ' ']));
  }

  /** It asks for layout, so it is left until the player is drawn. */
  centre(): void {
    const { offsetLeft = 0, offsetWidth = 0 } = this.element.querySelector('mark') ?? {};
    this.element.scrollLeft = offsetLeft + (offsetWidth - this.element.clientWidth) / 2;
  }
}
