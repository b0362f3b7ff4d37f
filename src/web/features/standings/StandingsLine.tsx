import { useRef, useState, type ReactNode } from "react";
import type { Standings } from "../../../table/standings.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { STANDINGS_MESSAGES } from "../../../text/compiled/standings.ts";
import { listIn } from "../../../text/grammar.ts";
import { toast } from "../../platform/toast.ts";
import { useFormats } from "../../state/formats.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { shareFile } from "../../ui/share.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { drawPicture } from "./picture.ts";
import { placeOf, StandingsList } from "./StandingsList.tsx";

const IN_LINE = 3;
const IN_PICTURE = 12;

interface Props {
  readonly standings: Standings;
  /** More at the end of the sheet. */
  readonly children?: ReactNode;
}

export function StandingsDialog({ standings, children, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const t = useText(STANDINGS_MESSAGES);
  const app = useText(APP_MESSAGES);
  const language = useLanguage();
  const list = useRef<HTMLTableElement>(null);
  const sharing = useRef(false);
  const { moment } = useFormats();

  async function share(): Promise<void> {
    if (sharing.current) return;
    sharing.current = true;
    const faces = list.current?.querySelectorAll<SVGSVGElement>(".avatar");
    const day = moment(standings.latest[0]?.at ?? Date.now(), { dateStyle: "long" });
    try {
      const picture = await drawPicture({
        title: t("title"),
        subtitle: `${t("matches", { count: standings.matches })} · ${day}`,
        columns: [t("won"), t("played")],
        rows: standings.tallies
          .slice(0, IN_PICTURE)
          .map((tally, index) => ({ ...tally, place: placeOf(standings, tally), face: faces?.[index] })),
        footer: app("name"),
      });
      await shareFile(new File([picture], "one-card-standings.png", { type: picture.type }));
    } catch {
      toast(t("noPicture"), { problem: true });
    }
    sharing.current = false;
  }

  const footer = (
    <Button variant="primary" icon={MORE_ICONS.share} onClick={() => void share()}>
      {t("share")}
    </Button>
  );
  return (
    <Dialog className="standings-dialog" title={t("title")} footer={footer} onClose={onClose}>
      <div className="stack">
        <StandingsList ref={list} standings={standings} />
        <h3>{t("latest")}</h3>
        <ol className="standings-latest">
          {standings.latest.map(({ at, winners }, index) => (
            <li key={index}>
              <bdi>{listIn(language, "conjunction", winners)}</bdi> <time className="soft">{moment(at)}</time>
            </li>
          ))}
        </ol>
        {children}
      </div>
    </Dialog>
  );
}

/** The leaders in one line, which opens the rest. Before a match has been finished there is nothing. */
export function StandingsLine({ standings, children }: Props): ReactNode {
  const t = useText(STANDINGS_MESSAGES);
  const [open, setOpen] = useState(false);
  if (standings.matches === 0) return null;
  return (
    <>
      <button type="button" className="standings-line" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="trophy" size={20} />
        <span>
          <small>{t("title")}</small>{" "}
          <span className="one-line">
            {standings.tallies.slice(0, IN_LINE).map(({ name, won }, index) => (
              <span key={index}>
                <bdi>{name}</bdi> <b>{won}</b>{" "}
              </span>
            ))}
          </span>
        </span>
        <Icon name="next" size={18} />
      </button>
      {open && (
        <StandingsDialog standings={standings} onClose={() => setOpen(false)}>
          {children}
        </StandingsDialog>
      )}
    </>
  );
}
