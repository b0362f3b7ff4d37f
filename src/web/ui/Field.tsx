import type { ReactNode } from "react";
import { classes } from "./classes.ts";
import "./controls.css";

/** What every control takes. */
export interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly disabled?: boolean;
  readonly className?: string;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

interface FieldProps extends Labelled {
  /** The control's id, from which the label's and the hint's are made. */
  readonly id: string;
  /** `inline` puts the control beside the words instead of under them. */
  readonly layout: "inline" | "stacked";
  readonly children: ReactNode;
}

/** The attributes that tie a control to its field's words. */
export function namedBy(id: string, hint: ReactNode): Record<string, string | undefined> {
  return { id, "aria-labelledby": `${id}-label`, "aria-describedby": hint ? `${id}-hint` : undefined };
}

export function Field({ id, label, hideLabel, hint, layout, className, children }: FieldProps): ReactNode {
  return (
    <div className={classes("field", `field-${hideLabel ? "stacked" : layout}`, className)}>
      <label id={`${id}-label`} htmlFor={id} className={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children}
      {hint && (
        <div id={`${id}-hint`} className="field-hint soft">
          {hint}
        </div>
      )}
    </div>
  );
}
