import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const STEP = 8;
const LONGEST_WHOLE = 24;

/** The start of a long list, and an element to put after it. The list grows as that comes into view. */
export function useGrowingList<Item>(items: readonly Item[], reaching?: Item): [Item[], JSX.Element | false] {
  const [grown, setGrown] = useState({ items, count: STEP + (reaching ? items.indexOf(reaching) : 0) });
  const wanted = grown.items === items ? grown.count : STEP;
  const count = items.length <= LONGEST_WHOLE ? items.length : wanted;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && setGrown({ items, count: count + STEP }),
    );
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [items, count]);
  return [items.slice(0, count), count < items.length && <div key="end" ref={end} class="list-end" />];
}
