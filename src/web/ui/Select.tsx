import { useId, type ReactNode } from "react";
import { Field, namedBy, type Labelled, type Option } from "./Field.tsx";
import { Icon } from "./Icon.tsx";
import { useControlled } from "./useControlled.ts";

interface SelectProps<Value> extends Labelled {
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  readonly onChange: (value: Value) => void;
}

/** One of many, in the device's own picker. */
export function Select<Value extends string | number>({
  value,
  options,
  onChange,
  ...field
}: SelectProps<Value>): ReactNode {
  const id = useId();
  const change = useControlled(onChange);
  const choose = (index: number): void => {
    const option = options[index];
    if (option) change(option.value);
  };
  return (
    <Field id={id} layout="inline" {...field}>
      <span className="select">
        <select
          value={value}
          disabled={field.disabled}
          onChange={(event) => choose(event.target.selectedIndex)}
          {...namedBy(id, field.hint)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
        <Icon name="down" size={18} />
      </span>
    </Field>
  );
}
