import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  touch: "터치와 마우스",
  touchPlay: "카드를 누르거나 테이블로 끌어서 내세요. 더미를 누르면 뽑아요.",
  touchPower: "카드를 길게 누르거나 오른쪽 클릭하면 효과를 알려 줘요. 바닥 카드는 누르기만 하면 돼요.",
  touchSeat: "플레이어를 누르면 전체 이름과 점수가 나와요.",
  keyboard: "키보드",
  keyMove: "내 패에서 이동",
  keyPlayable: "낼 수 있는 카드로 이동",
  keyPlay: "카드 내기, 또는 함께 낼 카드로 고르기",
  keyMain: "큰 버튼: 뽑기, 받기, 패스, 고른 카드 내기",
  keySuit: "스페이드, 하트, 다이아, 클로버 고르기",
  keyCancel: "고른 카드 취소",
  keyCall: "마지막 카드 외치기",
  keyCatch: "외치지 않은 사람 잡기",
  keyPower: "이 카드의 효과",
  keyTable: "테이블 상황 요약",
  keyHint: "힌트",
  keySort: "무늬순·숫자순 정렬",
  keyLog: "전체 기록",
  keyRules: "이 테이블의 규칙",
  keyMute: "소리 켜기·끄기",
  keyKeys: "이 목록",
} satisfies Translation<typeof en>;
