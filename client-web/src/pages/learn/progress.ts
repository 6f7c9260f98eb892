// What the server keeps of a player's learning.
import { signal } from "@preact/signals";
import { identity, requestAsPlayer } from "../../base/identity";
import { readStored, writeStored } from "../../base/storage";
import type { Learning, Lesson, NextMistake } from "../../generated/protocol";

const STORED_AS = "unsaved-lessons";

/** Finished lessons that the server hasn't confirmed. They wait here through an outage. */
export const unsavedLessons = signal(readStored<Lesson[]>(STORED_AS) ?? []);
unsavedLessons.subscribe((lessons) => writeStored(STORED_AS, lessons));

export function finishLesson(lesson: Lesson): Promise<void> {
  unsavedLessons.value = [...new Set([...unsavedLessons.value, lesson])];
  return saveLessons();
}

/** It never fails: what isn't saved now is sent with the next lesson, or on the next visit. */
export async function saveLessons(): Promise<void> {
  try {
    for (const lesson of unsavedLessons.value) {
      await requestAsPlayer(`players/me/lessons/${lesson}`, { method: "PUT" });
      unsavedLessons.value = unsavedLessons.value.filter((other) => other !== lesson);
    }
  } catch {}
}

/** Null for a visitor who has no player yet. Looking doesn't make them one. */
export async function readLearning(): Promise<Learning | null> {
  return identity.peek().token ? requestAsPlayer<Learning>("players/me/learning") : null;
}

/** The mistake whose turn it is, once all of the player's latest games have been searched. */
export async function nextMistake(): Promise<NextMistake> {
  if (!identity.peek().token) return { puzzle: null, unsolved: 0, has_more_games: false };
  const next = await requestAsPlayer<NextMistake>("players/me/mistakes", { method: "POST" });
  return next.has_more_games ? nextMistake() : next;
}
