import { useEffect, useEffectEvent, useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { useText } from "../state/language.ts";
import { IconButton } from "./Button.tsx";
import { Field, namedBy, type Labelled } from "./Field.tsx";

interface StepperProps extends Labelled {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly format?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

const HOLD_MS = 450;
const REPEAT_MS = 80;

interface StepButtonProps {
  readonly icon: "minus" | "plus";
  readonly label: string;
  readonly disabled: boolean;
  readonly onStep: () => void;
}

/** Steps on a tap, and again and again while it is held. */
function StepButton({ disabled, onStep, ...button }: StepButtonProps): ReactNode {
  const [held, setHeld] = useState(false);
  const repeated = useRef(false);
  const step = useEffectEvent(onStep);
  useEffect(() => {
    if (!held) return undefined;
    repeated.current = false;
    let timer = setTimeout(function repeat() {
      repeated.current = true;
      step();
      timer = setTimeout(repeat, REPEAT_MS);
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [held]);
  const release = (): void => setHeld(false);
  return (
    <IconButton
      {...button}
      data-repeats
      tabIndex={-1}
      aria-disabled={disabled}
      onPointerDown={(event) => setHeld(event.button === 0)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onClick={() => {
        if (!repeated.current) onStep();
        repeated.current = false;
      }}
    />
  );
}

/** A number between a minus and a plus. It is one tab stop, moved by the arrow keys. */
export function Stepper({ value, min, max, step = 1, format = String, onChange, ...field }: StepperProps): ReactNode {
  const t = useText(APP_MESSAGES);
  const id = useId();
  const { label, disabled = false } = field;
  const move = (steps: number): void => {
    const next = Math.min(max, Math.max(min, value + steps * step));
    if (next !== value && !disabled) onChange(next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps = KEY_STEPS[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    move(steps);
  };
  return (
    <Field id={id} layout="inline" {...field}>
      <div className="stepper">
        <StepButton
          icon="minus"
          label={t("less", { label })}
          disabled={disabled || value <= min}
          onStep={() => move(-1)}
        />
        <span
          role="spinbutton"
          aria-live="polite"
          tabIndex={disabled ? -1 : 0}
          aria-disabled={disabled}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-valuenow={value}
          aria-valuetext={format(value)}
          onKeyDown={onKeyDown}
          {...namedBy(id, field.hint)}
        >
          {format(value)}
        </span>
        <StepButton
          icon="plus"
          label={t("more", { label })}
          disabled={disabled || value >= max}
          onStep={() => move(1)}
        />
      </div>
    </Field>
  );
}
