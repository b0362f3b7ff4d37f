// The pages that lead neither to a game nor to a friend's table. A page's loader lists all its files, and these lists
// would add much to the first script.
import type { ComponentType } from "react";
import type { PageProps } from "../platform/navigation.ts";

export const SIDE_PAGES = {
  try: () => import("../pages/play/TryPage.tsx"),
  practice: () => import("../pages/practice/PracticePage.tsx"),
  backup: () => import("../pages/backup/BackupPage.tsx"),
  screenEntry: () => import("../pages/online/screen/ScreenEntryPage.tsx"),
  screen: () => import("../pages/online/screen/ScreenPage.tsx"),
  history: () => import("../pages/replay/HistoryPage.tsx"),
  replay: () => import("../pages/replay/ReplayPage.tsx"),
  rules: () => import("../pages/editor/RulesPage.tsx"),
  sheet: () => import("../pages/editor/SheetPage.tsx"),
  learn: () => import("../pages/tutorial/TutorialPage.tsx"),
} satisfies Record<string, () => Promise<{ default: ComponentType<PageProps> }>>;

export type SidePage = keyof typeof SIDE_PAGES;
