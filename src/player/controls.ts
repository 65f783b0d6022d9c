import { PLAYER_TEXT } from '../text/en/player.ts';
import type { Language } from '../text/language.ts';
import { icon, make, setAttributes } from './dom.ts';
import type { Playhead } from './playhead.ts';

/** The buttons and the slider. */
export class Controls {
  private readonly back = make('button', {}, icon('M14.5 6l-6 6 6 6'));
  private readonly toggle = make(
    'button',
    { class: 'toggle' },
    icon('M9 6.5v11l9-5.5z', 'M8 7h1v10H8zM15 7h1v10h-1z'),
  );
  private readonly forward = make('button', {}, icon('M9.5 6l6 6-6 6'));
  private readonly slider = make('input', { type: 'range', min: 0, step: 'any' });
  readonly element = make(
    'div',
    { class: 'controls', part: 'controls' },
    this.back,
    this.toggle,
    this.forward,
    this.slider,
  );
  private madeAtPress = 0;
  /** The browser has taken the finger to scroll the page, though the slider may still report it. */
  private isScrolling = false;

  constructor(private readonly playhead: Playhead) {
    this.back.addEventListener('click', () => playhead.step(-1));
    this.toggle.addEventListener('click', () => playhead.toggle());
    this.forward.addEventListener('click', () => playhead.step(1));
    this.watchSlider();
  }

  show(length: number, language: Language): void {
    const { position, made, isPlaying } = this.playhead;
    const text = PLAYER_TEXT[language];
    this.element.hidden = length === 0;
    setAttributes(this.back, { 'aria-label': text.back, 'aria-disabled': position === 0 });
    setAttributes(this.toggle, {
      'aria-label': isPlaying ? text.pause : text.play,
      'data-playing': isPlaying,
    });
    setAttributes(this.forward, { 'aria-label': text.forward, 'aria-disabled': position === length });
    setAttributes(this.slider, {
      'aria-label': text.slider,
      'aria-valuetext': text.position(made, length),
      max: length,
    });
    this.slider.valueAsNumber = position;
    this.slider.style.setProperty('--played', String(position / Math.max(1, length)));
  }

  private watchSlider(): void {
    const { slider, playhead } = this;
    slider.addEventListener('pointerdown', () => {
      this.madeAtPress = playhead.made;
      this.isScrolling = false;
    });
    slider.addEventListener('pointercancel', () => {
      this.isScrolling = true;
      playhead.jump(this.madeAtPress);
    });
    slider.addEventListener('touchend', () => {
      this.isScrolling = false;
    });
    slider.addEventListener('input', () =>
      playhead.jump(this.isScrolling ? this.madeAtPress : slider.valueAsNumber),
    );
    slider.addEventListener('change', () => playhead.pause());
    slider.addEventListener('pointerup', () => playhead.pause());
  }
}
