import { redeemCode, type Failure } from "../../../client/api.ts";
import { navigate } from "../../app/navigation.ts";
import { keepPlace } from "../places.ts";
import { BASE } from "../server.ts";

/** Goes to a code's table, taking the seat if it is a seat's code. Answers with null, or with why not. */
export async function followCode(code: string, { replace = false } = {}): Promise<Failure | null> {
  const answer = await redeemCode(BASE, code);
  if (!answer.ok) return answer;
  if ("token" in answer.value) keepPlace(answer.value);
  navigate(`/t/${answer.value.table}`, { replace });
  return null;
}
