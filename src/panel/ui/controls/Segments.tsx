import type { JSX } from 'preact';
import type { ChoiceProps } from './Field.tsx';
import './Segments.css';

/** A choice among a few. Buttons rather than radios, which would keep Space and the arrows for themselves. */
export function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
}: Omit<ChoiceProps<Value>, 'value'> & { value: Value | undefined }): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </div>
  );
}
