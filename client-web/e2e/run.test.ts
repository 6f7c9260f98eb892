import { test } from "vitest";
import { useSite } from "./harness";
import { audit } from "./harness/audit";
import { openWay } from "./harness/home";
import { expectTidy } from "./harness/layout";
import { button, link, ON_PHONE, restartUnder, see, tapCell } from "./harness/room";
import { solverFor } from "./harness/solving";

const { server, open } = useSite();

test("a run with a friend on a phone outlives a restart, and ends on its summary", async () => {
  const ada = await open("", { player: await server.player("Ada") });
  const desk = solverFor(ada);
  await openWay(ada, "Run");
  await button(ada, "Start a run").click();
  await see(ada, "Stage 1 · Easy");
  const ben = await open("", { player: await server.player("Ben"), ...ON_PHONE });
  const phone = solverFor(ben, tapCell);
  await ben.goto(ada.url());
  await phone.begun();
  await phone.reveal([4, 4]);
  await desk.clear();
  await see(ben, "3 lives left");

  await link(ada, "Minefield").click();
  await see(ada, "Stage 2");
  await link(ada, /^Continue: Run/).click();
  await button(ada, "Play stage 2").waitFor();

  await restartUnder(server, ada, ben);
  await button(ada, "Play stage 2").click();
  await see(ben, "Stage 2 · Easy");
  // A board that is given up costs a life, and the next is of the same stage.
  for (const lives of [3, 2, 1]) {
    await desk.restarted();
    await desk.reveal([4, 4]);
    if (lives === 1) break;
    await button(ada, "New board").click();
    await see(ada, "costs the run a life");
    await ada.getByRole("dialog").getByRole("button", { name: "New board" }).click();
  }
  await see(ben, "Last life");
  await desk.hitMine();
  await see(ben, "The run is over");
  await see(ada, /1 stage cleared in/);
  await audit(ada, "a run's summary");
  await expectTidy(ada, "a run's summary");

  await link(ada, "Leaderboards").click();
  await ada.getByRole("combobox", { name: "Team" }).selectOption("2");
  await ada.getByRole("row", { name: /Ada, Ben|Ben, Ada/ }).waitFor();
  await expectTidy(ada, "the best runs");
});
