import type { JSX } from 'preact';

interface Props {
  label: string;
  on: boolean;
  onChange: (on: boolean) => unknown;
}

export function Switch({ label, on, onChange }: Props): JSX.Element {
  return (
    <label class="switch row">
      <span class="grow">{label}</span>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
