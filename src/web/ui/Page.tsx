import { useId, type ComponentProps, type ReactNode } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { useText } from "../state/language.ts";
import { goBack } from "../platform/navigation.ts";
import { useTitle } from "./useTitle.ts";
import { IconButton } from "./Button.tsx";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";
import "./Page.css";

interface PageProps {
  readonly title: string;
  /** Where Back leads when the page was opened by its link; by default the first screen. */
  readonly back?: string;
  /** Icon buttons beside the title. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The frame of every screen but the table: a way back, a title, and a column of panels on the felt. */
export function Page({ title, back = "/", actions, wide, className, children }: PageProps): ReactNode {
  const t = useText(APP_MESSAGES);
  useTitle(title);
  return (
    <main className={classes("page", wide && "page-wide", className)}>
      <header className="page-head">
        <IconButton icon="back" label={t("back")} onClick={() => goBack(back)} />
        <h1>{title}</h1>
        {actions}
      </header>
      {children}
    </main>
  );
}

/** A sheet of paper on the felt. */
export function Panel({ title, className, children, ...rest }: ComponentProps<"section">): ReactNode {
  const id = useId();
  return (
    <section className={classes("panel paper stack", className)} aria-labelledby={title && id} {...rest}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}

interface NoticeProps {
  /** A problem is spoken at once. */
  readonly problem?: boolean;
  readonly icon?: IconName;
  readonly children: ReactNode;
}

/** An explanation on the spot. */
export function Notice({ problem = false, icon = problem ? "warning" : "info", children }: NoticeProps): ReactNode {
  return (
    <div className={classes("notice", problem && "notice-problem")} role={problem ? "alert" : undefined}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

/** Appears only if the wait is long enough to notice. */
export function Loading(): ReactNode {
  return (
    <div className="loading" aria-hidden="true">
      <i />
      <i />
      <i />
    </div>
  );
}
