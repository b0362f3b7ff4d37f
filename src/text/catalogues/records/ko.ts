import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  seat: "{{seat}}번 자리",
  title_other: "{{rules}}: {{names}} ({{count}}수)",
  holds: "{{name}}의 패: {{cards}}",
  top: "바닥 카드: {{card}}",
  places: "결과",
  step: "Enter를 누르면 다음 수, q를 누르면 끝내요.",
  chances: "처음부터 끝까지의 승률 (모든 패를 안다고 할 때)",
  costliest: "가장 아쉬운 수",
  none: "뚜렷하게 나쁜 수는 없었어요.",
  mistake: "{{number}}수째, {{name}}: {{grade}}",
  played: "실제: {{move}} (승률 {{percent}}%)",
  better: "더 좋은 수: {{move}} (승률 {{percent}}%, +{{points}})",
  tally: "{{name}}: 선택 {{decisions}}번, 아쉬운 수 {{mistakes}}번",
  fairly: "각 수는 그 사람이 알 수 있었던 정보만으로 평가해요.",
  "grade.inaccuracy": "아쉬운 수",
  "grade.mistake": "실수",
  "grade.blunder": "큰 실수",
} satisfies Translation<typeof en>;
