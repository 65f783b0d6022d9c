import type { JSX } from 'preact';

interface Props<Value extends string> {
  value: Value;
  /** The name of each value. */
  options: Record<Value, string>;
  onChange: (value: Value) => unknown;
}

/** A choice among a few. Buttons rather than radios, which would keep Space and the arrows for themselves. */
export function Segments<Value extends string>({ value, options, onChange }: Props<Value>): JSX.Element {
  return (
    <div class="segments grow">
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </div>
  );
}
