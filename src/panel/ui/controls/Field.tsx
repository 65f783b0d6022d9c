import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './Field.css';

export interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  /** The name of each value. */
  options: Partial<Record<Value, string>>;
  onChange: (value: Value) => unknown;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {optionsOf(Object.entries(options))}
      </select>
    </div>
  );
}

/** From each value and its name. */
export function optionsOf(names: readonly (readonly [string | number, string | undefined])[]): JSX.Element[] {
  return names.map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => unknown;
}): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
