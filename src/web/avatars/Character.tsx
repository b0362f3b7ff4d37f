import { memo, type ReactElement } from "react";
import { INK, type Look, type Shape } from "./look.ts";

export type Mood = "calm" | "glad" | "worried";

const MOUTHS: Readonly<Record<Mood, string>> = {
  calm: "M17.5 26q2.5 2.5 5 0",
  glad: "M16.5 25.5h7q-.5 4-3.5 4t-3.5-4Z",
  worried: "M17.5 28q2.5-2.5 5 0",
};

function Path({ shape: [path, colour, width], mirrored }: { shape: Shape; mirrored?: boolean }): ReactElement {
  const paint = width === undefined ? { fill: colour } : { stroke: colour, strokeWidth: width };
  return <path d={path} transform={mirrored ? "matrix(-1 0 0 1 40 0)" : undefined} {...paint} />;
}

interface Props {
  readonly look: Look;
  readonly mood: Mood;
  readonly animal?: string;
}

/** A bot or an animal, with the face that they all share. */
export const Character = memo(function Character({ look, mood, animal }: Props): ReactElement {
  return (
    <svg
      className="avatar"
      style={{ background: look.sky }}
      viewBox="0 0 40 40"
      data-animal={animal}
      aria-hidden="true"
    >
      {look.shapes.map((shape, index) =>
        "pair" in shape ? (
          <g key={index}>
            <Path shape={shape.pair} />
            <Path shape={shape.pair} mirrored />
          </g>
        ) : (
          <Path key={index} shape={shape} />
        ),
      )}
      <path d="M12.5 25.5h.1M27.5 25.5h.1" stroke="#ee5f55" strokeWidth="4" opacity=".45" />
      <path d="M15.5 21.5v.8M24.5 21.5v.8" stroke={INK} strokeWidth="2.8" />
      <path
        d={MOUTHS[mood]}
        transform={`translate(0 ${look.mouthDrop ?? 0})`}
        stroke={INK}
        strokeWidth="1.3"
        fill={mood === "glad" ? INK : "none"}
      />
    </svg>
  );
});
