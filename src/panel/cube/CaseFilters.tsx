import type { JSX } from 'preact';
import type { CaseBrowser } from '../../app/learn/case-browser.ts';
import type { Scheme } from '../../cube/scheme.ts';
import { type CaseSet, cubeOf, idInSet, type ListedSet } from '../../methods/cases.ts';
import { LIBRARY_TEXT } from '../../text/en/learn.ts';
import { groupName } from '../../text/learn.ts';
import { useLanguage, useText } from '../page.ts';
import { CasePicture } from '../ui/Picture.tsx';
import './CaseFilters.css';

interface SetsProps {
  sets: readonly ListedSet[];
  value: CaseSet | undefined;
  onChange: (set: CaseSet) => void;
}

export function SetFilter({ sets, value, onChange }: SetsProps): JSX.Element {
  const text = useText(LIBRARY_TEXT);
  const names: Partial<Record<CaseSet, string>> = text.sets;
  return (
    <div class="case-filter" data-wraps role="group" aria-label={text.set}>
      {sets.map(({ id, name }) => (
        <button key={id} type="button" aria-pressed={id === value} onClick={() => onChange(id)}>
          {name ?? names[id]}
        </button>
      ))}
    </div>
  );
}

export function GroupFilter({ browser }: { browser: CaseBrowser }): JSX.Element | null {
  const text = useText(LIBRARY_TEXT);
  const language = useLanguage();
  if (browser.groups.value.length === 0) return null;
  return (
    <div class="case-filter" role="group" aria-label={text.group}>
      {[undefined, ...browser.groups.value].map((group) => (
        <button
          key={group}
          type="button"
          aria-pressed={group === browser.group.value}
          onClick={() => browser.show(browser.set.value, group)}
        >
          {group ? groupName({ set: browser.set.value, group }, language) : text.allGroups}
        </button>
      ))}
    </div>
  );
}

export function CornerFilter({
  browser,
  scheme,
}: {
  browser: CaseBrowser;
  scheme: Scheme;
}): JSX.Element | null {
  const text = useText(LIBRARY_TEXT);
  if (browser.cornerCases.value.length === 0) return null;
  return (
    <div class="case-filter" data-pictures role="group" aria-label={text.corners}>
      {browser.cornerCases.value.map((each) => (
        <button
          key={each.id}
          type="button"
          aria-label={text.cornersOf(each.id)}
          title={text.cornersOf(each.id)}
          aria-pressed={each === browser.corners.value}
          onClick={() => browser.toggleCorners(each)}
        >
          <CasePicture cube={cubeOf(each)} scheme={scheme} goal={each.to} />
          {idInSet(each)}
        </button>
      ))}
    </div>
  );
}
