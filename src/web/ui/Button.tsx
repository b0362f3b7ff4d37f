import type { ComponentProps, ReactNode } from "react";
import "./Button.css";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface Look {
  /** A screen has one `primary` button at most. */
  readonly variant?: "primary" | "plain" | "quiet" | "danger";
  readonly size?: "normal" | "large";
  readonly icon?: IconName;
}

function lookOf(variant: Look["variant"] = "plain", size: Look["size"], className: string | undefined): string {
  return classes("button", `button-${variant}`, size === "large" && "button-large", className);
}

export function Button({
  variant,
  size,
  icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<"button">): ReactNode {
  return (
    <button type="button" className={lookOf(variant, size, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type LinkButtonProps = Look & ComponentProps<"a"> & { /** A route, such as `/rules`. */ readonly to: string };

export function LinkButton({ to, variant, size, icon, className, children, ...rest }: LinkButtonProps): ReactNode {
  return (
    <a href={`#${to}`} className={lookOf(variant, size, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

type IconButtonProps = Look & ComponentProps<"button"> & { readonly icon: IconName; readonly label: string };

export function IconButton({ label, variant = "quiet", className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant={variant}
      className={classes("button-round", className)}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
