// What a player's attributes ask it to show.
import { CHECKS } from '../app/link.ts';
import type { Overlay } from '../app/view.ts';
import { failure, type Result, success } from '../cube/result.ts';
import { type Scheme, schemeOf, SCHEMES } from '../cube/scheme.ts';
import { hiddenBy, holdFor } from '../picture/mask.ts';
import { MASK_NAMES, type MaskName } from '../picture/options.ts';
import { type Fields, type LinkError, timelineOf } from '../timeline/link.ts';
import { momentAt, movesBetween, type Recording } from '../timeline/recording.ts';

export interface PlayerContent {
  readonly recording: Recording;
  readonly at: number;
  readonly scheme: Scheme;
  readonly overlay: Overlay;
}

export const MOVE_FIELDS = ['state', 'setup', 'alg', 'at'];
export const PAINT_FIELDS = ['scheme', 'mask'];

export function contentOf(fields: Fields): Result<PlayerContent, LinkError> {
  const bad = [...fields].find(([field, text]) => !isAllowed(field, text));
  if (bad) return failure({ kind: 'value', field: bad[0], text: bad[1] });
  const timeline = timelineOf(fields);
  if (!timeline.ok) return timeline;
  const { recording, cursor } = timeline.value;
  const hidden = hiddenBy(
    maskNamed(fields.get('mask')),
    holdFor(momentAt(recording, 0).cube, movesBetween(recording)),
  );
  return success({
    recording,
    at: cursor,
    scheme: schemeOf(fields.get('scheme') ?? '') ?? SCHEMES.wca,
    overlay: { emphasis: (_, sticker) => ({ dim: hidden[sticker] }) },
  });
}

function isAllowed(field: string, text: string): boolean {
  return field === 'mask' ? maskNamed(text) !== undefined : (CHECKS[field]?.(text) ?? true);
}

function maskNamed(text: string | undefined): MaskName | undefined {
  return MASK_NAMES.find((name) => name === text);
}
