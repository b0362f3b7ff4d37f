import type { ReactNode } from "react";
import { UNDO_MESSAGES } from "../../../text/compiled/undo.ts";
import { useText } from "../../state/language.ts";
import { Confirm } from "../../ui/Dialog.tsx";

interface Props {
  /** Whose move it was; null for someone who plays alone. */
  readonly name: string | null;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export default function TakeBackDialog({ name, ...answers }: Props): ReactNode {
  const t = useText(UNDO_MESSAGES);
  return (
    <Confirm title={name === null ? t("title") : t("titleOf", { name })} action={t("confirm")} {...answers}>
      {t("marked")} {name === null && t("uncounted")}
    </Confirm>
  );
}
