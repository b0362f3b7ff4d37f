import { useEffect, useState } from "react";
import { afterPaint } from "../platform/rendering.ts";

/** The value as it was at the last painted frame, for what nobody can see in the frame that changes it. */
export function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => (value === painted ? undefined : afterPaint(() => setPainted(value))), [value, painted]);
  return painted;
}
