import { useId, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { Field, namedBy, type Labelled } from "./Field.tsx";
import { useCleanField } from "./useCleanField.ts";
import { useControlled } from "./useControlled.ts";

interface TextFieldProps extends Labelled, Omit<ComponentProps<"input">, "value" | "onChange" | "id" | keyof Labelled> {
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Not called for the Enter that ends a Korean syllable, which doesn't submit a form either. */
  readonly onEnter?: () => void;
  /** Takes the hint's place. */
  readonly error?: string | null;
}

/** Safari ends the composition before the key event, and only this key code tells. */
const COMPOSING_KEY_CODE = 229;

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  onChange,
  onEnter,
  ...input
}: TextFieldProps): ReactNode {
  const id = useId();
  const change = useControlled(onChange);
  const noteInput = useCleanField(input.value);
  const note = error ? (
    <span role="alert" className="field-error">
      {error}
    </span>
  ) : (
    hint
  );
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    input.onKeyDown?.(event);
    if (event.key !== "Enter") return;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- See COMPOSING_KEY_CODE.
    const composing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (composing || onEnter) event.preventDefault();
    if (!composing) onEnter?.();
  };
  return (
    <Field id={id} layout="stacked" label={label} hideLabel={hideLabel} hint={note} className={className}>
      <input
        type="text"
        autoComplete="off"
        className="text-field"
        aria-invalid={Boolean(error)}
        {...input}
        {...namedBy(id, note)}
        onChange={({ target }) => {
          noteInput(target);
          change(target.value);
        }}
        onKeyDown={onKeyDown}
      />
    </Field>
  );
}
