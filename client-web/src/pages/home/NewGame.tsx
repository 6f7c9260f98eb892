import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { enterNewRoom, enterQuickRace } from "../../app/rooms";
import { load, save } from "../../app/storage";
import { t } from "../../i18n";
import { DEFAULT_DRAFT, type Draft, toRequest } from "../../settings/draft";
import { BoardFields, RuleFields } from "../../settings/fields";
import { ActionForm, Choices } from "../../ui/forms";
import { Icon, type IconName } from "../../ui/Icon";

/** Each way to play, with the rules that choosing it sets. */
const WAYS = {
  solo: { icon: "person", rules: { mode: "coop", lives: 1, noGuess: false } },
  together: { icon: "people", rules: { mode: "coop", lives: 3, noGuess: true } },
  race: { icon: "trophy", rules: { mode: "race", lives: 3, noGuess: true } },
  quick: { icon: "bolt", rules: {} },
} satisfies Record<string, { icon: IconName; rules: Partial<Draft> }>;

type Way = keyof typeof WAYS;
type Plan = Draft & { way: Way };

const STORED_AS = "new-game";

function lastPlan(): Plan {
  const plan = { ...DEFAULT_DRAFT, ...load<Plan>(STORED_AS) };
  // Being listed is asked for each time, never inherited.
  return { ...plan, way: plan.way && plan.way in WAYS ? plan.way : "solo", public: false };
}

export function NewGame(): JSX.Element {
  const [plan, setPlan] = useState(lastPlan);
  const change = (part: Partial<Plan>): void => setPlan({ ...plan, ...part });
  const words = t.value.home;
  const quick = plan.way === "quick";
  const standardLevel = plan.level === "custom" ? "beginner" : plan.level;

  const play = async (): Promise<void> => {
    await (quick ? enterQuickRace(standardLevel) : enterNewRoom(toRequest(plan)));
    save(STORED_AS, plan);
  };

  return (
    <section class="card new-game" aria-label={words.newGame}>
      <ActionForm label={words.ways[plan.way].go} action={play}>
        <Choices
          class="ways"
          label={words.way}
          value={plan.way}
          options={(Object.keys(WAYS) as Way[]).map((way) => ({
            ...words.ways[way],
            value: way,
            art: <Icon name={WAYS[way].icon} />,
          }))}
          onChange={(way) => change({ way, ...WAYS[way].rules })}
        />
        <BoardFields
          draft={quick ? { ...plan, level: standardLevel } : plan}
          standardOnly={quick}
          onChange={change}
        />
        {quick ? (
          <p class="hint">{words.quickRules}</p>
        ) : (
          <RuleFields draft={plan} onChange={change} />
        )}
      </ActionForm>
    </section>
  );
}
