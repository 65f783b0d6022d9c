import { gsap } from 'gsap/gsap-core';
import type { Stop, Tween } from '../app/ports.ts';

export function animateTurn({ from, to, ms, onUpdate, onDone }: Tween): Stop {
  // A slow frame must not stretch a turn, or the picture would fall ever further behind.
  gsap.ticker.lagSmoothing(0);
  const angle = { turns: from };
  const tween = gsap.to(angle, {
    turns: to,
    duration: ms / 1000,
    // A layer that is released from a drag is already moving.
    ease: from === 0 ? 'power1.inOut' : 'power2.out',
    onUpdate: () => onUpdate(angle.turns),
    onComplete: onDone,
  });
  return () => tween.kill();
}
