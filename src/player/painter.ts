// The one WebGL context and the one frame loop that all the players on a page share.
import { Easel } from '../scene/easel.ts';

export interface Sitter {
  /** There is no easel where WebGL is missing. */
  paint(easel: Easel | undefined): void;
}

/** Those not reached in this time go first in the next frame, so the host page stays responsive. */
const FRAME_BUDGET_MS = 12;
const RETRY_MS = 2000;

const sitters = new Set<Sitter>();
const waiting = new Set<Sitter>();
let easel: Easel | undefined;
let failedAt = -Infinity;
let isFrameRequested = false;

export function join(sitter: Sitter): void {
  sitters.add(sitter);
}

export function leave(sitter: Sitter): void {
  sitters.delete(sitter);
  waiting.delete(sitter);
  // A moment later, so that a player that is only being moved keeps the context.
  queueMicrotask(() => {
    if (sitters.size === 0) dropEasel();
  });
}

export function requestPaint(sitter: Sitter): void {
  waiting.add(sitter);
  requestFrame();
}

function requestFrame(): void {
  if (isFrameRequested || waiting.size === 0) return;
  isFrameRequested = true;
  requestAnimationFrame(paintWaiting);
}

function paintWaiting(): void {
  isFrameRequested = false;
  const deadline = performance.now() + FRAME_BUDGET_MS;
  for (const sitter of Array.from(waiting)) {
    waiting.delete(sitter);
    sitter.paint(workingEasel());
    if (easel?.isLost) waiting.add(sitter);
    if (performance.now() > deadline) break;
  }
  requestFrame();
}

/** A lost context is replaced when a picture is next wanted, since the browser may never give it back. */
function workingEasel(): Easel | undefined {
  if (easel?.isLost) dropEasel();
  if (easel || performance.now() < failedAt + RETRY_MS) return easel;
  easel = Easel.create();
  if (!easel) failedAt = performance.now();
  return easel;
}

function dropEasel(): void {
  easel?.dispose();
  easel = undefined;
}
