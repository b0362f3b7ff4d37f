import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  name: "원카드",
  back: "뒤로",
  close: "닫기",
  dismiss: "알림 닫기",
  cancel: "취소",
  less: "{{label}} 줄이기",
  more: "{{label}} 늘리기",
  copied: "복사했어요",
  copyByHand: "아래 내용을 복사하세요.",
  download: "내려받기",
  home: "첫 화면으로",
  reload: "새로 고침",
  notFound: "없는 페이지예요",
  notFoundHelp: "이 링크는 열 수 없어요. 주소 일부가 잘렸을 수 있어요.",
  crashed: "문제가 생겼어요",
  crashedHelp: "화면을 표시하지 못했어요. 연결을 확인하고 새로 고침해 주세요. 저장된 내용은 그대로 있어요.",
  damagedGame: "저장된 게임이 손상되어 따로 보관했어요.",
  damaged: "이 기기에 저장된 데이터 일부가 손상되어 따로 보관했어요.",
  newer: "더 새로운 버전에서 저장한 데이터가 있어요. 업데이트할 때까지 그대로 보관해요.",
  unsaved: "브라우저 저장 공간이 차단되었거나 가득 찼어요. 계속할 수는 있지만 페이지를 닫으면 바뀐 내용이 사라져요.",
} satisfies Translation<typeof en>;
