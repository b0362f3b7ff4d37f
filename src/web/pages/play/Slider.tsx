import { useRef, type PointerEvent, type ReactNode } from "react";
import { Icon } from "../../ui/Icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";

/** How much of the track a slide must cover. */
const ENOUGH = 0.45;

interface Props {
  readonly text: string;
  /** The name of the button that keys and screen readers use instead. */
  readonly label: string;
  readonly onSlide: () => void;
}

/**
 * A control that no tap works, however long or often: a finger or a mouse slides along it. Its button lies where no
 * pointer can reach, and has the focus only once someone has moved it there.
 */
export function Slider({ text, label, onSlide }: Props): ReactNode {
  const start = useRef<{ pointer: number; x: number; y: number } | null>(null);

  /** How far the pointer has come along the track; 0 if it goes more up or down, as a dragged card does. */
  function travel({ pointerId, clientX, clientY }: PointerEvent): number {
    if (start.current?.pointer !== pointerId) return 0;
    const along = clientX - start.current.x;
    return along > Math.abs(clientY - start.current.y) ? along : 0;
  }

  function release({ currentTarget }: PointerEvent<HTMLElement>): void {
    start.current = null;
    currentTarget.style.removeProperty("--slid");
  }

  return (
    <div className="slider">
      <div
        className="slider-track"
        aria-hidden="true"
        // A mouse would otherwise drag any selected text, which cancels the slide.
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          start.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY };
        }}
        onPointerMove={(event) => event.currentTarget.style.setProperty("--slid", `${travel(event)}px`)}
        onPointerUp={(event) => {
          if (travel(event) >= event.currentTarget.offsetWidth * ENOUGH) onSlide();
          release(event);
        }}
        onPointerCancel={release}
      >
        <span className="slider-thumb">
          <Icon name={MORE_ICONS.eye} />
          <Icon name="next" />
        </span>
        {text}
      </div>
      <button type="button" className="visually-hidden" onClick={onSlide}>
        {label}
      </button>
    </div>
  );
}
