import type { ReactNode } from "react";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { useText } from "../../state/language.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import type { Playback } from "./usePlayback.ts";

interface ControlsProps {
  readonly playback: Playback;
  /** Missing where there is nothing left to play. */
  readonly onTry: (() => void) | undefined;
}

export function Controls({ playback: { at, last, playing, seek, toggle }, onTry }: ControlsProps): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  return (
    <div className="replay-controls">
      <input
        type="range"
        max={last}
        value={at}
        aria-label={t("position")}
        aria-valuetext={t("moveOf", { at, last })}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <IconButton variant="plain" icon="back" label={t("previous")} data-repeats onClick={() => seek(at - 1)} />
      <IconButton
        variant="primary"
        icon={playing ? MORE_ICONS.pause : "play"}
        label={t(playing ? "pause" : "play")}
        onClick={toggle}
      />
      <IconButton variant="plain" icon="next" label={t("next")} data-repeats onClick={() => seek(at + 1)} />
      <Button disabled={!onTry} onClick={onTry}>
        {t("try")}
      </Button>
    </div>
  );
}
