import { useId, type ReactNode } from "react";
import { Field, namedBy, type Labelled } from "./Field.tsx";
import { useControlled } from "./useControlled.ts";

interface SwitchProps extends Labelled {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ checked, onChange, ...field }: SwitchProps): ReactNode {
  const id = useId();
  const change = useControlled(onChange);
  return (
    <Field id={id} layout="inline" {...field}>
      <span className="switch">
        <input
          type="checkbox"
          role="switch"
          checked={checked}
          disabled={field.disabled}
          onChange={(event) => change(event.target.checked)}
          {...namedBy(id, field.hint)}
        />
      </span>
    </Field>
  );
}
