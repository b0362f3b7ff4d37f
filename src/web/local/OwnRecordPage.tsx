import { useState, type ReactNode } from "react";
import { LEVELS } from "../../bots/levels.ts";
import { LOCAL_MESSAGES } from "../../text/compiled/local.ts";
import { WORDS } from "../../text/words.ts";
import { useLanguage, useText } from "../app/language.ts";
import { useSignal } from "../app/signal.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { ownRecord, RULE_GROUPS, type Tally } from "./own-record.ts";
import "./OwnRecordPage.css";

function Totals({ tallies }: { readonly tallies: readonly Tally[] }): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const totals = [
    [t("roundsWon"), tallies.reduce((sum, { roundsWon }) => sum + roundsWon, 0)],
    [t("matchesWon"), tallies.reduce((sum, { matchesWon }) => sum + matchesWon, 0)],
    [t("bestStreak"), Math.max(...tallies.map(({ bestStreak }) => bestStreak))],
  ] as const;
  return (
    <dl className="own-totals">
      {totals.map(([label, total]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{total}</dd>
        </div>
      ))}
    </dl>
  );
}

function LevelLine({ tally }: { readonly tally: Tally }): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const words = useText(WORDS);
  const percent = new Intl.NumberFormat(useLanguage(), { style: "percent" });
  const share = tally.roundsWon / Math.max(1, tally.rounds);
  const parts = [t("wonRounds", { won: tally.roundsWon, count: tally.rounds })];
  if (tally.matches > 0) parts.push(t("wonMatches", { won: tally.matchesWon, count: tally.matches }));
  return (
    <div className="own-level">
      <h3>{words.level(tally.level)}</h3>
      <strong>{percent.format(share)}</strong>
      <span className="own-bar">
        <span style={{ width: `${share * 100}%` }} />
      </span>
      <p className="soft">{parts.join(" · ")}</p>
    </div>
  );
}

export default function OwnRecordPage(): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const words = useText(WORDS);
  const tallies = useSignal(ownRecord).toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const [erasing, setErasing] = useState(false);

  if (tallies.length === 0) {
    return (
      <Page title={t("ownRecord")}>
        <Panel className="own-empty">
          <Icon name="trophy" size={56} />
          <p>{t("noRecord")}</p>
          <LinkButton to="/" variant="primary">
            {t("toGame")}
          </LinkButton>
        </Panel>
      </Page>
    );
  }
  return (
    <Page title={t("ownRecord")}>
      <Totals tallies={tallies} />
      {RULE_GROUPS.filter((group) => tallies.some(({ rules }) => rules === group)).map((group) => (
        <Panel key={group} title={group === "house" ? t("houseRules") : words.preset(group)}>
          {tallies.map((tally) => tally.rules === group && <LevelLine key={tally.level} tally={tally} />)}
        </Panel>
      ))}
      <div className="own-foot">
        <p className="soft">{t("recordNote")}</p>
        <Button icon="trash" onClick={() => setErasing(true)}>
          {t("erase")}
        </Button>
      </div>
      <Confirm
        open={erasing}
        title={t("eraseTitle")}
        action={t("erase")}
        danger
        onClose={() => setErasing(false)}
        onConfirm={() => {
          ownRecord.set([]);
          setErasing(false);
        }}
      >
        {t("eraseHelp")}
      </Confirm>
    </Page>
  );
}
