import type { ReactNode } from "react";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { CardText } from "../../cards/CardText.tsx";
import { goBack } from "../../platform/navigation.ts";
import { useText } from "../../state/language.ts";
import type { TableProps } from "../../table/props.ts";
import { Table } from "../../table/Table.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useTitle } from "../../ui/useTitle.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";

const ICONS = { asking: MORE_ICONS.help, right: "check", wrong: "close", shown: "hint" } as const;

interface Props extends TableProps {
  readonly name: string;
  readonly detail: string;
  readonly state: keyof typeof ICONS;
  readonly headline: string;
  readonly explanation: ReactNode;
  /** Stands beside the words, and moves the button for the answer to the top bar. */
  readonly aside?: ReactNode;
  /** Gives the answer away. Missing once there is none to give. */
  readonly onShow?: () => void;
}

/** A position to find a move in, on the real table, with a line that says how it is going. */
export function Exercise({ name, detail, state, headline, explanation, aside, onShow, ...table }: Props): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const app = useText(APP_MESSAGES);
  useTitle(name);
  return (
    <main className="table-page exercise" data-state={state}>
      <h1 className="visually-hidden">{name}</h1>
      <Table
        {...table}
        helper={false}
        menu={<IconButton icon="back" label={app("back")} onClick={() => goBack("/practice")} />}
        tools={aside && <IconButton icon="hint" label={t("show")} disabled={!onShow} onClick={onShow} />}
        title={
          <>
            <b>{name}</b>
            <small>{detail}</small>
          </>
        }
        banner={
          <div className="exercise-task paper">
            <Icon name={ICONS[state]} />
            <div role="status">
              <b>
                <CardText text={headline} />
              </b>
              <p>{explanation}</p>
            </div>
            {aside ?? (onShow && <Button onClick={onShow}>{t("show")}</Button>)}
          </div>
        }
      />
    </main>
  );
}
