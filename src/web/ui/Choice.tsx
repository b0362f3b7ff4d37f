import { useId, type ReactNode } from "react";
import { Field, namedBy, type Labelled, type Option } from "./Field.tsx";
import { useControlled } from "./useControlled.ts";

interface ChoiceOption<Value> extends Option<Value> {
  /** Shown before the label. */
  readonly picture?: ReactNode;
  /** Shown in place of the label. */
  readonly content?: ReactNode;
}

interface ChoiceProps<Value> extends Labelled {
  readonly value: Value;
  readonly options: readonly ChoiceOption<Value>[];
  readonly onChange: (value: Value) => void;
  /** Puts each option on a line of its own, for options that are sentences. */
  readonly vertical?: boolean;
}

/** One of a few, all on show. Underneath they are radio buttons. */
export function Choice<Value extends string | number | boolean>(props: ChoiceProps<Value>): ReactNode {
  const { value, options, onChange, vertical, ...field } = props;
  const id = useId();
  const change = useControlled(onChange);
  return (
    <Field id={id} layout="stacked" {...field}>
      <div role="radiogroup" className={vertical ? "choice choice-vertical" : "choice"} {...namedBy(id, field.hint)}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={field.disabled === true || option.disabled}
              aria-label={option.content === undefined ? undefined : option.label}
              onChange={() => change(option.value)}
            />
            {option.picture}
            {option.content ?? option.label}
          </label>
        ))}
      </div>
    </Field>
  );
}
