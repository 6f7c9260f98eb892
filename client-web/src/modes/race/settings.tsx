import type { JSX } from "preact";
import type { Boards, SpectatorsSee } from "../../generated/protocol";
import { MineFields } from "../../minesweeper/fields";
import {
  MINE_DEFAULTS,
  type MineDraft,
  toMineDraft,
  toMineRequest,
} from "../../minesweeper/settings";
import { type Draft, defineForm, type FieldsProps } from "../../settings/draft";
import { hostedStarter, type WayForm } from "../../settings/way";
import { Check, Choices, NumberField } from "../../ui/forms";
import { raceLabels } from "./labels";

export interface RaceDraft extends MineDraft {
  /** Unset until the host chooses, so that it can follow `public`. */
  boards?: Boards;
  spectatorsSee: SpectatorsSee;
  freezeSeconds: number;
  closingSeconds: number;
  /** 0 for none. */
  teams: number;
}

export const raceForm = defineForm<RaceDraft>({
  detail: () => raceLabels.value.preset.detail,
  defaults: {
    ...MINE_DEFAULTS,
    spectatorsSee: "boards",
    freezeSeconds: 5,
    closingSeconds: 120,
    teams: 0,
  },
  onChosen: { noGuess: true },
  fromSettings: (settings) => ({
    ...toMineDraft(settings),
    ...(settings.race && {
      boards: settings.race.boards,
      spectatorsSee: settings.race.spectators_see,
      freezeSeconds: Math.round(settings.race.freeze_ms / 1000),
      closingSeconds: Math.round(settings.race.closing_ms / 1000),
      teams: settings.race.teams ?? 0,
    }),
  }),
  toRequest: (draft) => ({
    ...toMineRequest(draft),
    boards: boardsOf(draft),
    spectators_see: draft.spectatorsSee,
    freeze_ms: Math.round(draft.freezeSeconds * 1000),
    closing_ms: Math.round(draft.closingSeconds * 1000),
    teams: draft.teams || undefined,
  }),
  fields: (props) => (
    <MineFields
      {...props}
      main={<TeamsField {...props} />}
      numbers={<TimerFields {...props} />}
      more={<RaceFields {...props} />}
    />
  ),
});

export const raceWayForm: WayForm = {
  ...hostedStarter(raceForm.toRequest, { mode: "race", lives: 3, noGuess: true }),
  fields: raceForm.fields,
  go: () => raceLabels.value.preset.go,
};

function allowsTwins({ level, noGuess }: Draft & RaceDraft): boolean {
  return level !== "custom" && noGuess;
}

function boardsOf(draft: Draft & RaceDraft): Boards {
  if (!allowsTwins(draft)) return "same";
  return draft.boards ?? (draft.public ? "twin" : "same");
}

function TeamsField({ draft, onChange }: FieldsProps<RaceDraft>): JSX.Element {
  const words = raceLabels.value;
  return (
    <>
      <Check
        label={words.inTeams}
        hint={words.inTeamsHint}
        value={draft.teams !== 0}
        onChange={(hasTeams) => onChange({ teams: hasTeams ? 2 : 0 })}
      />
      {draft.teams !== 0 && (
        <div class="fields">
          <NumberField
            label={words.teams}
            value={draft.teams}
            min={2}
            max={8}
            onChange={(teams) => onChange({ teams: teams || Number.NaN })}
          />
        </div>
      )}
    </>
  );
}

function TimerFields({ draft, onChange }: FieldsProps<RaceDraft>): JSX.Element {
  const words = raceLabels.value;
  return (
    <>
      <NumberField
        label={words.freezeSeconds}
        value={draft.freezeSeconds}
        min={0}
        max={60}
        onChange={(freezeSeconds) => onChange({ freezeSeconds })}
      />
      <NumberField
        label={words.closingSeconds}
        value={draft.closingSeconds}
        min={5}
        max={600}
        onChange={(closingSeconds) => onChange({ closingSeconds })}
      />
    </>
  );
}

function RaceFields({ draft, onChange }: FieldsProps<RaceDraft>): JSX.Element {
  const words = raceLabels.value;
  return (
    <>
      <p class="hint">{words.timersHint}</p>
      <Choices
        label={words.boards}
        value={boardsOf(draft)}
        options={[
          { value: "same", ...words.boardKinds.same },
          { value: "twin", ...words.boardKinds.twin, disabled: !allowsTwins(draft) },
        ]}
        onChange={(boards) => onChange({ boards })}
      />
      <Check
        label={words.showBoards}
        hint={words.showBoardsHint}
        value={draft.spectatorsSee === "boards"}
        onChange={(show) => onChange({ spectatorsSee: show ? "boards" : "progress" })}
      />
    </>
  );
}
