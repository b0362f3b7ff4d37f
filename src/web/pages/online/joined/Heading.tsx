import type { ReactNode } from "react";
import { peopleIn } from "../../../../presenter/company.ts";
import type { TableView } from "../../../../table/view.ts";
import type { OnlineText } from "../../../../text/compiled/online.ts";

/** A table is named for its maker, even while a stand-in hosts. Once they have left, it is the host's. */
export function tableTitle(view: TableView, t: OnlineText): string {
  const people = peopleIn(view);
  const owner = people.find(({ id }) => id === view.creator) ?? people.find(({ id }) => id === view.host);
  return owner ? t("title", { name: owner.name }) : t("titleEmpty");
}

function takeLostFocus(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

/** A table's screens replace each other at one address, so their heading tells a screen reader of the change. */
export function Heading({ hidden, children }: { readonly hidden?: boolean; readonly children: string }): ReactNode {
  return (
    <h1 ref={takeLostFocus} tabIndex={-1} className={hidden ? "visually-hidden" : undefined}>
      {children}
    </h1>
  );
}
