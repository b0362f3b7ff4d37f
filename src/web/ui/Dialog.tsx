import { Suspense, useEffect, useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { useText } from "../state/language.ts";
import { Button, IconButton } from "./Button.tsx";
import { classes } from "./classes.ts";
import "./Dialog.css";
import { Loading, Notice } from "./Page.tsx";
import { Toasts } from "./Toasts.tsx";

interface DialogProps {
  /** True by default, for a dialog that is rendered only while it is wanted. */
  readonly open?: boolean;
  readonly title: string;
  /** For Escape, the close button and a tap outside. Without it, only the dialog's own buttons end it. */
  readonly onClose?: () => void;
  /** Buttons that stay in view while the content scrolls. */
  readonly footer?: ReactNode;
  readonly wide?: boolean;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** Content that fails to load doesn't take the game behind it along. */
function Failed(): ReactNode {
  return <Notice problem>{useText(APP_MESSAGES)("crashedHelp")}</Notice>;
}

function OpenDialog({ title, onClose, footer, wide, className, children }: DialogProps): ReactNode {
  const t = useText(APP_MESSAGES);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);

  // Closing before the element is removed hands the focus back to what opened it.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  useEffect(() => ref.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus(), []);

  return (
    <dialog
      ref={ref}
      className={classes("dialog paper", wide && "dialog-wide", className)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      onClose={({ target, currentTarget }) => {
        // A browser closes a dialog on a second Escape, whatever the page says.
        if (target === currentTarget && !currentTarget.open && currentTarget.isConnected) currentTarget.showModal();
      }}
      onPointerDown={(event) => (pressedOutside.current = event.target === event.currentTarget)}
      onClick={(event) => {
        if (pressedOutside.current && event.target === event.currentTarget) onClose?.();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && <IconButton icon="close" label={t("close")} onClick={onClose} />}
      </div>
      {/* A tab stop, so that a keyboard can scroll it. */}
      <div className="dialog-body" role="group" aria-labelledby={titleId} tabIndex={0}>
        <ErrorBoundary Fallback={Failed}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
      </div>
      {footer && <div className="dialog-foot">{footer}</div>}
      <Toasts />
    </dialog>
  );
}

/** A modal sheet on a phone, a card on a wider screen. An element inside with `data-autofocus` gets the focus. */
export function Dialog({ open = true, ...props }: DialogProps): ReactNode {
  return open && <OpenDialog {...props} />;
}

interface ConfirmProps extends Pick<DialogProps, "open" | "title" | "children"> {
  /** Says what will happen, as in "Delete". */
  readonly action: string;
  readonly danger?: boolean;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function Confirm({ action, danger, onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const t = useText(APP_MESSAGES);
  const footer = (
    <>
      <Button onClick={dialog.onClose}>{t("cancel")}</Button>
      <Button variant={danger ? "danger" : "primary"} onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={footer} />;
}
