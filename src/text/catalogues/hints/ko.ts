import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  chance: "이길 확률: 약 {{percent}}%",
  "goes-out": "이걸 내면 카드를 다 내요.",
  "runs-out": "한 번 더 하는 카드로 {{count}}장을 이어서 다 낼 수 있어요.",
  "nothing-fits": "낼 수 있는 카드가 없어요.",
  "cannot-answer": "이 공격을 받아칠 카드가 없어요.",
  "passes-attack_other": "공격을 피하고 {{name}}에게 {{count}}장 공격을 넘겨요.",
  "blocks-attack_other": "{{count}}장을 받지 않아도 돼요.",
  "saves-card": "{{card, 을}} 낼 수도 있지만 아껴 두는 게 나아요.",
  "attacks-threat_other": "{{name}}의 카드가 {{count}}장뿐이에요. 지금 공격하세요.",
  attacks_other: "{{name, 은}} 받아치거나 {{count}}장을 받아야 해요.",
  "plays-again": "차례가 한 번 더 와서 {{card, 을}} 이어 낼 수 있어요.",
  "avoids-threat_other": "{{count}}장만 남은 {{name}}에게 차례가 가지 않아요.",
  "sheds-set": "한 번에 {{count}}장을 털어 낼 수 있어요.",
  "sheds-bad-last": "{{card, 으로}}는 끝내기 어려우니 지금 내세요.",
  "lacks-suit": "{{name}}에게는 {{suit, 이}} 없는 것 같아요.",
  "long-suit_other": "내가 가장 많이 가진 {{suit}}({{count}}장)로 이어져요.",
  "keeps-card": "{{card, 을}} 필요할 때까지 아껴 둘 수 있어요.",
  "only-play": "낼 수 있는 카드가 이것뿐이에요.",
  "best-chance": "여러 번 끝까지 해 보니 이 수가 가장 많이 이겼어요.",
} satisfies Translation<typeof en>;
