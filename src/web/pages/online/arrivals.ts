import type { Connection } from "../../../client/connection.ts";
import { isHost, nameOf, playerIn } from "../../../presenter/people.ts";
import { playFeedback } from "../../table/feedback.ts";

/** While this person is host, sounds each newcomer's arrival and tells of it. Returns a function that stops that. */
export function watchArrivals(connection: Connection, tell: (name: string) => void): () => void {
  let before = connection.view();
  return connection.subscribe(() => {
    const after = connection.view();
    const newcomer = after.players.find(({ id, bot }) => bot === null && playerIn(before, id) === undefined);
    before = after;
    if (newcomer === undefined || !isHost(after)) return;
    playFeedback("turn");
    tell(nameOf(newcomer));
  });
}
