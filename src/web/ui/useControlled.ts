import { useReducer } from "react";

/** Wraps a field's `onChange` so that a change which its owner doesn't take is undone: Preact resets a field only on rendering. */
export function useControlled<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  return (value) => {
    onChange(value);
    render();
  };
}
