import type { ReactNode } from "react";
import { GRADES } from "../../../lab/puzzle.ts";
import type { PageProps } from "../../platform/navigation.ts";
import { ChallengePage } from "./ChallengePage.tsx";
import { DueMistakesPage, ReviewPage } from "./MistakePages.tsx";
import "./practice.css";
import { PuzzlePage } from "./PuzzlePage.tsx";
import { SkillPage } from "./SkillPage.tsx";
import { TodayPage } from "./TodayPage.tsx";

/** The practice pages share one route, so that the first script names only one. */
export default function PracticePage({ params: { page, id = "" }, query }: PageProps): ReactNode {
  if (page === "challenge") return <ChallengePage packed={id} />;
  if (page === "review") return <ReviewPage id={id} />;
  if (page === "mistakes") return <DueMistakesPage />;
  if (page === "skill") return <SkillPage />;
  if (page === "puzzle") return <PuzzlePage grade={GRADES.find((grade) => grade === id) ?? "easy"} query={query} />;
  return <TodayPage query={query} />;
}
