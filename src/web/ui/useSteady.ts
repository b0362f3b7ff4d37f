import { useCallback, useLayoutEffect, useRef } from "react";

/** One function for the component's life that calls the latest handler, so that a `memo` child needn't render for it. */
export function useSteady<Given extends unknown[]>(handler: (...given: Given) => void): (...given: Given) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...given) => latest.current(...given), []);
}
