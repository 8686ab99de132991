import { type ReactNode, useId } from 'react';
import classes from './theming.module.css';

interface ChoiceProps<Value extends string> {
  label: string;
  values: readonly Value[];
  names: Record<Value, string>;
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
  /** Draws a picture above each name. Without pictures, the names form a single row. */
  picture?: (value: Value) => ReactNode;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const { label, values, names, disabled, onChange, picture } = props;
  const group = useId();
  return (
    <fieldset className={classes.choice} disabled={disabled}>
      <legend>{label}</legend>
      <div className={picture ? classes.pictures : classes.strip}>
        {values.map((value) => (
          <label key={value} data-checked={value === props.value || undefined}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => onChange(value)}
            />
            {picture?.(value)}
            {names[value]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
