import type { ReactNode } from "react";
import { formatRecord } from "../../../engine/records/record-file.ts";
import { packRecord } from "../../../engine/records/record-link.ts";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { sha256Hex } from "../../../engine/shuffle.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { linkTo } from "../../platform/navigation.ts";
import { useText } from "../../state/language.ts";
import { Button } from "../../ui/Button.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { download, shareLink } from "../../ui/share.ts";

/** The ways to pass a round on. */
export function RecordButtons({ record }: { readonly record: RoundRecord }): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const share = (): void => void shareLink({ url: linkTo(`/replay/${packRecord(record)}`), title: t("shareTitle") });
  const save = (): void => download(`onecard-${sha256Hex(record.deal.seed).slice(0, 6)}.json`, formatRecord(record));
  return (
    <>
      <Button icon={MORE_ICONS.share} onClick={share}>
        {t("share")}
      </Button>
      <Button icon="download" onClick={save}>
        {t("download")}
      </Button>
    </>
  );
}
