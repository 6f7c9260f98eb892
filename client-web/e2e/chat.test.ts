// Chat over a bad connection.
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { SMALL_COOP } from "./harness/boards";
import { gather } from "./harness/gather";
import { startProxy } from "./harness/proxy";
import { boardShown, button, connected, say, see } from "./harness/room";
import { noteToasts } from "./harness/toasts";

const site = useSite();
const { server, open } = site;

const field = (page) => page.getByRole("textbox", { name: "Message" });
const messages = (page) => page.locator(".message .text").allTextContents();

test("chat that arrives during a cut gets the unread dot, and chat that was read doesn't", async () => {
  const { room, pages } = await gather(site, SMALL_COOP, ["Ada"]);
  const [ada] = pages;
  const proxy = await startProxy(server);
  const viewport = { width: 390, height: 720 };
  const phone = await open(`r/${room.id}`, { root: proxy.root, viewport });
  const toggle = phone.locator(".panel-toggle");
  await boardShown(phone);
  proxy.setDown(true);
  await say(ada, "are you there?");
  await see(ada, "are you there?");
  proxy.setDown(false);
  await eventually(() => toggle.getAttribute("data-unread")).toBe("true");
  expect(await toggle.getAttribute("aria-label")).toContain("new messages");

  await toggle.click();
  await see(phone, "are you there?");
  await toggle.click();
  await phone.reload();
  await eventually(() => messages(phone)).toEqual(["are you there?"]);
  expect(await toggle.getAttribute("data-unread")).toBe("false");
});

/** Ada on a sound connection, and Bo on one whose frames the test can hold back or lose. */
async function unsteadyPair() {
  const { room, pages } = await gather(site, SMALL_COOP, ["Ada"]);
  const bo = await open("", { player: await server.player("Bo") });
  const link = { holds: (_frame: string) => false, loses: false, held: [], cut() {} };
  await bo.clock.install();
  await bo.routeWebSocket(/\/ws$/, (page) => {
    const upstream = page.connectToServer();
    link.cut = () => page.close();
    page.onMessage((frame) => link.loses || upstream.send(frame));
    upstream.onMessage((frame) =>
      link.holds(String(frame)) ? link.held.push(() => page.send(frame)) : page.send(frame),
    );
  });
  await bo.goto(`${server.url}r/${room.id}`);
  await connected(bo);
  return { ada: pages[0], bo, link, toasts: await noteToasts(bo) };
}

test("a message whose answer is slow, or lost in a cut, isn't reported as failed", async () => {
  const { ada, bo, link, toasts } = await unsteadyPair();
  link.holds = (frame) => frame.includes('"ev":"chat"');
  await say(bo, "slow");
  await see(ada, "slow");
  await bo.clock.fastForward(11_000);
  await bo.keyboard.press("Enter");
  for (const deliver of link.held.splice(0)) deliver();
  await eventually(() => field(bo).inputValue()).toBe("");

  await say(bo, "unanswered");
  await see(ada, "unanswered");
  link.cut();
  await eventually(() => field(bo).inputValue()).toBe("");
  expect(await messages(ada)).toEqual(["slow", "unanswered"]);
  expect(await toasts()).toEqual([]);
});

test("a message that was lost in a cut is reported, and stays to be sent again", async () => {
  const { ada, bo, link } = await unsteadyPair();
  link.loses = true;
  await say(bo, "lost");
  await bo.locator('.chat [aria-busy="true"]').waitFor();
  link.loses = false;
  link.cut();
  await see(bo, "Your message didn't arrive");
  await button(bo, "Send").click();
  await eventually(() => messages(ada)).toEqual(["lost"]);
});
