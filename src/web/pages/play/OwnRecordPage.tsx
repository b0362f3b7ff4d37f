import { useState, type ReactNode } from "react";
import { LEVELS } from "../../../bots/levels.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { WORDS } from "../../../text/words.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page, Panel } from "../../ui/Page.tsx";
import { eraseStatistics, useWholeStatistics } from "../../state/device-statistics.ts";
import { RULE_GROUPS, type Tally } from "../../state/statistics.ts";
import "./OwnRecordPage.css";

function Totals({ rows }: { readonly rows: readonly Tally[] }): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const totals = [
    [t("roundsWon"), rows.reduce((sum, { roundsWon }) => sum + roundsWon, 0)],
    [t("matchesWon"), rows.reduce((sum, { matchesWon }) => sum + matchesWon, 0)],
    [t("bestStreak"), Math.max(...rows.map(({ bestStreak }) => bestStreak))],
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

function LevelLine({ row }: { readonly row: Tally }): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const words = useText(WORDS);
  const percent = new Intl.NumberFormat(useLanguage(), { style: "percent" });
  const share = row.roundsWon / Math.max(1, row.rounds);
  const parts = [t("wonRounds", { won: row.roundsWon, count: row.rounds })];
  if (row.matches > 0) parts.push(t("wonMatches", { won: row.matchesWon, count: row.matches }));
  return (
    <div className="own-level">
      <h3>{words.level(row.level)}</h3>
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
  const rows = useWholeStatistics().sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const [erasing, setErasing] = useState(false);

  if (rows.length === 0) {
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
      <Totals rows={rows} />
      {RULE_GROUPS.filter((group) => rows.some(({ rules }) => rules === group)).map((group) => (
        <Panel key={group} title={group === "house" ? t("houseRules") : words.preset(group)}>
          {rows.map((row) => row.rules === group && <LevelLine key={row.level} row={row} />)}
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
          eraseStatistics();
          setErasing(false);
        }}
      >
        {t("eraseHelp")}
      </Confirm>
    </Page>
  );
}
