import type { JSX } from "preact";
import { NotFound } from "../NotFound";
import { CoursePage } from "./course/CoursePage";
import { LessonPage } from "./course/LessonPage";
import { ORDER } from "./course/lessons";
import { MistakesPage, PuzzlesPage } from "./puzzles/pages";

/** Every page under `learn/`. They load together, which keeps the table of routes small. */
export function LearnPages({ part }: { part?: string }): JSX.Element {
  if (!part) return <CoursePage />;
  if (part === "puzzles") return <PuzzlesPage />;
  if (part === "mistakes") return <MistakesPage />;
  const lesson = ORDER.find((id) => id === part);
  return lesson ? <LessonPage key={lesson} lesson={lesson} /> : <NotFound />;
}
