import { gsap } from 'gsap/gsap-core';
import type { Stop, Tween } from '../app/ports.ts';

const EASES: Record<Tween['pace'], string> = {
  'from-rest': 'power1.inOut',
  slowing: 'power2.out',
  even: 'none',
};

export function animate({ from, to, ms, pace, onUpdate, onDone }: Tween): Stop {
  // A slow frame must not stretch a turn, or the picture would fall ever further behind.
  gsap.ticker.lagSmoothing(0);
  const target = { value: from };
  const tween = gsap.to(target, {
    value: to,
    duration: ms / 1000,
    ease: EASES[pace],
    onUpdate: () => onUpdate(target.value),
    onComplete: onDone,
  });
  return () => tween.kill();
}
