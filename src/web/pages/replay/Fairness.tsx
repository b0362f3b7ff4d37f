import type { ReactNode } from "react";
import type { RoundRecord } from "../../../engine/records/record.ts";
import {
  assuranceOf,
  verifyRecord,
  type Assurance,
  type Discrepancy,
  type Witness,
} from "../../../engine/records/verify.ts";
import { REPLAY_MESSAGES, type ReplayText } from "../../../text/compiled/replay.ts";
import { listIn } from "../../../text/grammar.ts";
import type { PastRound } from "../../state/history.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";

interface FairnessProps {
  readonly record: RoundRecord;
  /** This device's own copy of the round, which holds what it saw of the deal. */
  readonly past?: PastRound;
}

function failureOf(t: ReplayText, found: Discrepancy): string {
  return found.type === "move" ? t("differs.move", { number: found.number }) : t(`differs.${found.type}`);
}

type Check = "commitment" | "secret" | "nonce" | "others" | "seed" | "hand" | "moves" | "places";

/** Each check in order, and whether it could be made: some need this device to have been there. */
function checksOf(
  { proof }: RoundRecord,
  { commitment, nonce, hand }: Witness,
  assurance: Assurance,
): readonly (readonly [Check, boolean])[] {
  const ofPlay = [
    ["moves", true],
    ["places", true],
  ] as const;
  if (proof === undefined) return ofPlay;
  return [
    ["commitment", commitment !== undefined],
    ["secret", true],
    ["nonce", nonce !== undefined],
    ["others", assurance === "full"],
    ["seed", true],
    ["hand", hand !== undefined],
    ...ofPlay,
  ];
}

/** The answer to "Was this deal fair?", worked out on this device. */
export function Fairness({ record, past }: FairnessProps): ReactNode {
  const witness = past?.witness ?? {};
  const t = useText(REPLAY_MESSAGES);
  const language = useLanguage();
  const verdict = verifyRecord(record, witness);
  if (!verdict.ok) {
    return (
      <Notice problem>
        <b>{t("failed")}</b>
        <p>{failureOf(t, verdict)}</p>
      </Notice>
    );
  }

  const assurance = assuranceOf(verdict, witness);
  const { unpledged = [] } = verdict;
  const names = listIn(
    language,
    "conjunction",
    unpledged.map((seat) => record.names[seat] ?? ""),
  );
  return (
    <div className="stack">
      <Notice icon={assurance === "full" ? MORE_ICONS.shield : "info"}>
        <b>{t(`verdict.${assurance}`)}</b>
        <p>{t(`proves.${assurance}`, { names })}</p>
      </Notice>
      <ul className="checks stack stack-tight">
        {checksOf(record, witness, assurance).map(([check, made]) => (
          <li key={check} data-made={made}>
            <Icon name={made ? "check" : "minus"} />
            {made ? t(`check.${check}`) : t("unchecked", { check: t(`check.${check}`) })}
          </li>
        ))}
      </ul>
      {record.proof && (
        <>
          <p className="soft">{t("cannotProve")}</p>
          <details className="proof">
            <summary>{t("numbers")}</summary>
            <dl>
              <dt>{t("commitment")}</dt>
              <dd>{record.proof.commitment}</dd>
              <dt>{t("secret")}</dt>
              <dd>{record.proof.secret}</dd>
              <dt>{t("nonces")}</dt>
              {record.proof.nonces.map((nonce, seat) => (
                <dd key={seat}>{nonce || "–"}</dd>
              ))}
            </dl>
          </details>
        </>
      )}
    </div>
  );
}
