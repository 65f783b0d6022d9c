// The one WebGL context and the one frame loop that all the players on a page share.
import { OffscreenRenderer } from '../scene/offscreen.ts';

export interface Paintable {
  /** `offscreen` is undefined where WebGL is missing. */
  paint(offscreen: OffscreenRenderer | undefined): void;
}

/** Those not reached in this time go first in the next frame, so the host page stays responsive. */
const FRAME_BUDGET_MS = 12;
const RETRY_MS = 2000;

const players = new Set<Paintable>();
const waiting = new Set<Paintable>();
let offscreen: OffscreenRenderer | undefined;
let failedAt = -Infinity;
let isFrameRequested = false;

export function register(player: Paintable): void {
  players.add(player);
}

export function unregister(player: Paintable): void {
  players.delete(player);
  waiting.delete(player);
  // A moment later, so that a player that is only being moved keeps the context.
  queueMicrotask(() => {
    if (players.size === 0) dropRenderer();
  });
}

export function requestPaint(player: Paintable): void {
  waiting.add(player);
  requestFrame();
}

export function paintNow(player: Paintable): void {
  player.paint(workingRenderer());
}

function requestFrame(): void {
  if (isFrameRequested || waiting.size === 0) return;
  isFrameRequested = true;
  requestAnimationFrame(paintWaiting);
}

function paintWaiting(): void {
  isFrameRequested = false;
  const deadline = performance.now() + FRAME_BUDGET_MS;
  for (const player of Array.from(waiting)) {
    waiting.delete(player);
    player.paint(workingRenderer());
    if (offscreen?.isLost) waiting.add(player);
    if (performance.now() > deadline) break;
  }
  requestFrame();
}

/** A lost context is replaced when a picture is next wanted, since the browser may never give it back. */
function workingRenderer(): OffscreenRenderer | undefined {
  if (offscreen?.isLost) dropRenderer();
  if (offscreen || performance.now() < failedAt + RETRY_MS) return offscreen;
  offscreen = OffscreenRenderer.create();
  if (!offscreen) failedAt = performance.now();
  return offscreen;
}

function dropRenderer(): void {
  offscreen?.dispose();
  offscreen = undefined;
}
