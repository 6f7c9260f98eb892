import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../../base/http";
import { t } from "../../base/words";
import type { RoomView, SettingsRequest, Tournament } from "../../generated/protocol";
import { type RaceDraft, raceForm } from "../../modes/race/settings";
import { isRunning, openDialog } from "../../room/actions";
import type { DialogProps } from "../../room/store";
import { Dialog } from "../../ui/Dialog";
import { ActionForm, Check, Choices, NumberField } from "../../ui/forms";
import { showFailure } from "../../ui/Toast";
import { cutsOf, FORMATS, type Format } from "./formats";
import { tournamentLabels } from "./labels";
import { findBadCut, MOST_RACERS, type Plan, planOf, roundWith, toRequest } from "./plan";
import { RoundsEditor } from "./RoundsEditor";
import { tournamentWords } from "./words";
import "./tournament.css";

const DAYS_AHEAD = 21;
const USUAL_BREAK_S = 20;
const TWIN_BOARDS: Partial<RaceDraft> = { boards: "twin" };
/** For a format with cuts that is picked before the guests have come. */
const USUAL_RACERS = 8;

/** The host's dialog for setting up a tournament, or changing the rounds to come. */
export function PlanDialog({ store, onClose }: DialogProps): JSX.Element | null {
  const { room, tournament } = store.state;
  if (!room) return null;
  return (
    <Dialog title={tournamentLabels.value.name} onClose={onClose}>
      {isRunning(store) ? (
        <p>{tournamentWords.value.roundRunning}</p>
      ) : (
        <PlanForm store={store} room={room} tournament={tournament} onClose={onClose} />
      )}
    </Dialog>
  );
}

type FormProps = DialogProps & { room: RoomView; tournament: Tournament | null };

function PlanForm({ store, room, tournament, onClose }: FormProps): JSX.Element {
  const words = tournamentWords.value;
  const present = room.seats.filter(({ seated, online }) => seated && online).length;
  const [expected, setExpected] = useState(present > 2 ? present : USUAL_RACERS);
  // Null once the rounds are the host's own.
  const [format, setFormat] = useState<Format | null>(tournament ? null : "three");
  const [edited, setEdited] = useState<Plan>(() =>
    tournament
      ? planOf(tournament, room.settings)
      : {
          name: room.name ?? tournamentLabels.value.name,
          // Nobody in a hall can copy from a neighbour's twin board, and the big screen can show it.
          race: { ...raceForm.toDraft(room.settings), ...TWIN_BOARDS },
          rounds: [],
          breakSeconds: null,
          startsAt: "",
        },
  );
  const { teams } = raceForm.toRequest(edited.race);
  const entrants = teams ?? Math.min(expected || 0, MOST_RACERS);
  const plan = format ? { ...edited, rounds: cutsOf(format, entrants).map(roundWith) } : edited;
  const change = (part: Partial<Plan>): void => setEdited({ ...plan, ...part });
  const played = tournament && !tournament.finished ? tournament.rounds_played : 0;

  const configure = async (settings: SettingsRequest): Promise<void> => {
    await store.ask({ op: "configure", settings }, ({ ev }) => ev === "room");
    onClose();
  };
  const earlierCuts = tournament?.rounds.slice(0, played).flatMap(({ keep }) => keep ?? []) ?? [];
  const most = Math.min(MOST_RACERS + 1, teams ?? Infinity, ...earlierCuts) - 1;
  const apply = async (): Promise<void> => {
    const problem = findProblem(plan, played, most);
    if (problem) throw new ApiError("", problem);
    await configure(toRequest(plan));
  };
  const onConfirm = (): void => store.send({ op: "end_tournament" });

  return (
    <ActionForm
      label={tournament && !tournament.finished ? t.value.settings.apply : words.create}
      action={apply}
    >
      {played === 0 && (
        <Choices<Format | "">
          label={words.format}
          value={format ?? ""}
          options={FORMATS.map((value) => ({ value, ...words.formats[value] }))}
          onChange={(value) => setFormat(value || null)}
        />
      )}
      <div class="plan-fields">
        <label class="field">
          {words.nameField}
          <input
            required
            maxLength={60}
            value={plan.name}
            onInput={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        {!teams && (format === "heats" || format === "knockout") && (
          <NumberField
            label={words.expected}
            value={expected}
            min={3}
            max={MOST_RACERS}
            onChange={setExpected}
          />
        )}
      </div>
      {raceForm.fields({
        draft: plan.race,
        onChange: (part) => change({ race: { ...plan.race, ...part } }),
      })}
      <details open={played > 0 || undefined}>
        <summary>{words.editRounds(plan.rounds.length)}</summary>
        <RoundsEditor
          rounds={plan.rounds}
          played={played}
          onChange={(rounds) => {
            setFormat(null);
            change({ rounds });
          }}
        />
      </details>
      <Timing plan={plan} hasBegun={played > 0} onChange={change} />
      {played > 0 && (
        <button
          type="button"
          class="button danger"
          onClick={openDialog(store, { ...words.confirmEnd, onConfirm })}
        >
          {words.endNow}
        </button>
      )}
      {tournament && played === 0 && (
        <button
          type="button"
          class="button"
          onClick={() =>
            configure(raceForm.toRequest(raceForm.toDraft(room.settings))).catch(showFailure)
          }
        >
          {words.backToRaces}
        </button>
      )}
    </ActionForm>
  );
}

/** What the server would refuse, in the player's language. At most `most` may go on from the next cut. */
function findProblem({ rounds, startsAt }: Plan, played: number, most: number): string | undefined {
  const words = tournamentWords.value;
  const cut = findBadCut(rounds, most);
  if (cut) {
    const number = played + cut.index + 1;
    return cut.most < 2 ? words.noCutLeft(number) : words.keepMustFall(number, cut.most);
  }
  const daysAhead = (new Date(startsAt).getTime() - Date.now()) / 86_400_000;
  return daysAhead <= -1 || daysAhead > DAYS_AHEAD ? words.badStartTime : undefined;
}

interface TimingProps {
  plan: Plan;
  hasBegun: boolean;
  onChange(part: Partial<Plan>): void;
}

function Timing({ plan, hasBegun, onChange }: TimingProps): JSX.Element {
  const words = tournamentWords.value;
  return (
    <>
      <Check
        label={words.automatic}
        hint={words.automaticHint}
        value={plan.breakSeconds !== null}
        onChange={(isOn) => onChange({ breakSeconds: isOn ? USUAL_BREAK_S : null })}
      />
      <div class="plan-fields">
        {!hasBegun && (
          <label class="field">
            {words.startTime}
            <input
              type="datetime-local"
              value={plan.startsAt}
              onInput={(event) => onChange({ startsAt: event.currentTarget.value })}
            />
          </label>
        )}
        {plan.breakSeconds !== null && (
          <NumberField
            label={words.breakSeconds}
            value={plan.breakSeconds}
            min={5}
            max={600}
            onChange={(breakSeconds) => onChange({ breakSeconds })}
          />
        )}
      </div>
    </>
  );
}
