import type { JSX } from "preact";
import { t } from "../base/words";
import type { Player } from "../generated/protocol";
import { botTag } from "./seatName";

export function PlayerLink({ id, name }: Player): JSX.Element {
  if (!name) return <span class="muted">{t.value.room.nameless}</span>;
  return (
    <a href={`p/${id}`}>
      <bdi>{name}</bdi>
      {botTag(id)}
    </a>
  );
}
