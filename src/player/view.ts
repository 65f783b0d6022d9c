import { facelets } from '../cube/cube.ts';
import type { Result } from '../cube/result.ts';
import { PLAYER_TEXT } from '../text/en/player.ts';
import { attributeMessage } from '../text/player.ts';
import type { LinkError } from '../timeline/link.ts';
import { momentAt, type Recording } from '../timeline/recording.ts';
import { Controls } from './controls.ts';
import { make, setAttributes, setText } from './dom.ts';
import { pressKey } from './keys.ts';
import { languageOfElement } from './languages.ts';
import { MoveStrip } from './move-strip.ts';
import css from './player.css?inline';
import type { Playhead } from './playhead.ts';
import type { PlayerContent } from './content.ts';
import type { Stage } from './stage.ts';

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is allowed where a host's policy bars inline styles. */
function sharedSheet(): CSSStyleSheet {
  if (sheet) return sheet;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** A player's shadow DOM: its title, moves, controls and messages. */
export class PlayerView {
  readonly strip = new MoveStrip();
  private readonly controls: Controls;
  private readonly title = make('p', { class: 'title', part: 'title', id: 'title', dir: 'auto' });
  private readonly message = make('p', { class: 'message', part: 'message', role: 'alert' });
  private readonly keys = make('p', { id: 'keys', hidden: '' });

  constructor(
    private readonly host: HTMLElement,
    private readonly playhead: Playhead,
    private readonly stage: Stage,
  ) {
    this.controls = new Controls(playhead);
    const view = make('div', { class: 'stage', part: 'stage' }, stage.canvas, this.message);
    const parts = [this.title, view, this.strip.element, this.controls.element, this.keys];
    const frame = make('div', { class: 'frame', role: 'group', 'aria-labelledby': 'title' }, ...parts);
    frame.addEventListener('keydown', (event) => pressKey(event, playhead, stage));
    const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
    root.adoptedStyleSheets = [sharedSheet()];
    root.append(frame);
  }

  show(loaded: Result<PlayerContent, LinkError> | undefined, lacksWebgl: boolean): void {
    const language = languageOfElement(this.host);
    const recording = loaded?.ok ? loaded.value.recording : undefined;
    const warning = lacksWebgl ? PLAYER_TEXT[language].noWebgl : '';
    setText(this.title, this.host.title);
    setText(this.message, loaded?.ok === false ? attributeMessage(loaded.error, language) : warning);
    setText(this.keys, PLAYER_TEXT[language].keys);
    setAttributes(this.stage.canvas, { 'aria-label': PLAYER_TEXT[language].stage });
    this.stage.canvas.hidden = !recording;
    this.strip.show(recording, this.playhead.position);
    this.controls.show(recording?.length ?? 0, language);
    this.showFacelets(recording);
  }

  private showFacelets(recording: Recording | undefined): void {
    if (!recording) return this.host.removeAttribute('data-facelets');
    setAttributes(this.host, { 'data-facelets': facelets(momentAt(recording, this.playhead.made).cube) });
  }
}
