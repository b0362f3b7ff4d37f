import type { ReactNode } from "react";
import "./Banner.css";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface BannerProps {
  readonly icon: IconName;
  readonly text: ReactNode;
  readonly tone?: "problem" | "question";
  readonly children?: ReactNode;
}

/** A strip under a table's top bar. */
export function Banner({ icon, text, tone, children }: BannerProps): ReactNode {
  return (
    <div className={classes("banner", tone === "question" && "paper", tone && `banner-${tone}`)}>
      <Icon name={icon} size={20} />
      <p>{text}</p>
      {children && <div className="banner-actions">{children}</div>}
    </div>
  );
}
