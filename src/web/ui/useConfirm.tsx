import { useState, type ComponentProps, type ReactNode } from "react";
import { Confirm } from "./Dialog.tsx";

type Question = Pick<ComponentProps<typeof Confirm>, "title" | "action" | "danger"> & { readonly text: ReactNode };

/** Gives a function that asks before `onConfirm` is called, and the dialog in which it asks. */
export function useConfirm({ text, ...question }: Question, onConfirm: () => void): [ask: () => void, ReactNode] {
  const [open, setOpen] = useState(false);
  const confirm = (): void => {
    setOpen(false);
    onConfirm();
  };
  const props = { ...question, open, onConfirm: confirm, onClose: () => setOpen(false) };
  return [() => setOpen(true), <Confirm {...props}>{text}</Confirm>];
}
