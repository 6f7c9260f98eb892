import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asFailure, explain } from "../../base/format";
import { type Failure, siteUrl } from "../../base/http";
import { requestAsPlayer } from "../../base/identity";
import { t } from "../../base/words";
import type { Challenge, GameId, GameRecord } from "../../generated/protocol";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Loading } from "../../ui/Loading";
import { challengeLinkWords } from "./words";
import "./offer.css";

/** Whether one person played it alone to its end, on a board that is no secret. */
export function canBeChallenge(record: GameRecord): boolean {
  const { moves, players, standings, result, no_export } = record;
  const movers = players.filter(({ seat }) => moves.some(({ by }) => by === seat));
  const isSolo = movers.length === 1 && !movers[0]?.bot && !standings;
  return isSolo && result !== "aborted" && no_export !== "secret";
}

/** Gives the link with which others can play a finished solo game's board against its ghost. */
export function ChallengeButton({ game }: { game: GameId }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { invite } = challengeLinkWords.value;
  return (
    <>
      <button type="button" class="button offer-challenge" onClick={() => setOpen(true)}>
        {invite}
      </button>
      {isOpen && (
        <Dialog title={invite} onClose={() => setOpen(false)}>
          <Link game={game} />
        </Dialog>
      )}
    </>
  );
}

function Link({ game }: { game: GameId }): JSX.Element {
  const [reply, setReply] = useState<Challenge | Failure>();
  const ask = (): void => {
    setReply(undefined);
    requestAsPlayer<Challenge>(`games/${game}/challenge`, { method: "POST" })
      .catch(asFailure)
      .then(setReply);
  };
  useEffect(ask, [game]);
  const words = challengeLinkWords.value;
  if (!reply) return <Loading />;
  if ("code" in reply) {
    return (
      <p class="empty" role="alert">
        {reply.code === "not_allowed" ? words.unfit : explain(reply)}{" "}
        <button type="button" class="button small" onClick={ask}>
          {t.value.common.retry}
        </button>
      </p>
    );
  }
  return (
    <>
      <p>{words.explanation}</p>
      <CopyField label={words.link} text={siteUrl(`challenge/${reply.id}`).href} />
      <p>
        <a href={`challenge/${reply.id}`}>{words.tryIt}</a>
      </p>
    </>
  );
}
