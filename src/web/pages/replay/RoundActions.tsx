import type { ReactNode } from "react";
import { formatRecord } from "../../../engine/records/record-file.ts";
import { packRecord } from "../../../engine/records/record-link.ts";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { sha256Hex } from "../../../engine/shuffle.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { useText } from "../../state/language.ts";
import { linkTo } from "../../platform/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/Select.tsx";
import { download, shareLink } from "../../ui/share.ts";
import { Switch } from "../../ui/Switch.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";

/** Whose place the replay is seen from. */
export interface Eyes {
  readonly seat: number;
  readonly allHands: boolean;
}

interface RoundActionsProps {
  readonly record: RoundRecord;
  readonly names: readonly string[];
  readonly eyes: Eyes;
  readonly onSeat: (seat: number) => void;
  readonly onAllHands: (open: boolean) => void;
  readonly onFairness: () => void;
  /** More buttons. */
  readonly children: ReactNode;
}

export function RoundActions({
  record,
  names,
  eyes,
  onSeat,
  onAllHands,
  onFairness,
  children,
}: RoundActionsProps): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const share = (): void => void shareLink({ url: linkTo(`/replay/${packRecord(record)}`), title: t("shareTitle") });
  const save = (): void => download(`onecard-${sha256Hex(record.deal.seed).slice(0, 6)}.json`, formatRecord(record));
  return (
    <div className="stack stack-tight">
      <Select
        label={t("seenBy")}
        value={eyes.seat}
        options={names.map((label, value) => ({ label, value }))}
        onChange={onSeat}
      />
      <Switch label={t("allHands")} checked={eyes.allHands} onChange={onAllHands} />
      <div className="buttons">
        <Button icon={MORE_ICONS.share} onClick={share}>
          {t("share")}
        </Button>
        <Button icon="download" onClick={save}>
          {t("download")}
        </Button>
        <Button icon={MORE_ICONS.shield} onClick={onFairness}>
          {t("fair")}
        </Button>
        {children}
      </div>
    </div>
  );
}
