// Coming into a room: by its code, under a name of one's own, and beside a namesake.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, LAN_HOST, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, expectRoster, say, see } from "./harness/room";

const { server, open } = useSite();

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

async function enter(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await page.keyboard.press("Enter");
}

async function hosted(settings: object = { mode: "coop" }, name = "Ada") {
  const player = await server.player(name);
  const room = await server.room(player, settings);
  const root = `http://${LAN_HOST}:${server.port}/`;
  const host = await open(`r/${room.id}`, { player, root });
  await expectRoster(host, [name]);
  return { player, room, host };
}

async function shownCode(page: Page): Promise<string> {
  await button(page, "Invite").click();
  return page.locator(".room-code").textContent();
}

test("a phone joins by the code in the invite, and is asked for a name just once", async () => {
  const { host, room } = await hosted();
  const code = await shownCode(host);
  await see(host, `${LAN_HOST}:${server.port}/join`);
  await host.locator(".qr path[d]").waitFor();
  await audit(host, "the invite");
  await expectTidy(host, "the invite");

  const phone = await open("join", PHONE);
  await phone.locator("input:focus").waitFor();
  await enter(phone, "Room code", code.slice(1));
  await see(phone, "six letters and digits");
  await enter(phone, "Room code", "oooooo");
  await see(phone, "No room has that code");
  await audit(phone, "a wrong code");
  await enter(phone, "Room code", ` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}`);

  await see(phone, "What's your name?");
  await phone.locator("input:focus").waitFor();
  await enter(phone, "Your name", "x".repeat(25));
  await see(phone, "the most is 24 characters");
  await audit(phone, "the question");
  await expectRoster(host, ["Ada"]);
  await enter(phone, "Your name", "李小龙");
  await expectRoster(host, ["Ada", "李小龙"]);
  expect(phone.url()).toBe(`${server.url}r/${room.id}`);

  const next = await hosted(undefined, "Bo");
  await phone.goto(`${server.url}r/${next.room.id}`);
  await boardShown(phone);
  await expectRoster(next.host, ["Bo", "李小龙"]);
  expect(await phone.getByRole("dialog").count()).toBe(0);
});

test("the home page's box takes a code or a link, and a blank name is the suggested one", async () => {
  const { host, player, room } = await hosted();
  const { code } = await server.api(`rooms/${room.id}/code`, {}, player.token);
  const page = await open("");
  const suggested = await page.locator(".own-name bdi").textContent();
  await enter(page, "Room code", code);
  await see(page, `Leave it blank to play as ${suggested}`);
  await expectTidy(page, "the question");
  await button(page, "Join").click();
  await expectRoster(host, ["Ada", suggested]);

  await page.goBack();
  await see(page, "Join a room");
  await expectTidy(page, "the join page");
  await page.goBack();
  await see(page, "Ways to play");
  await enter(page, "Room code", host.url());
  await boardShown(page);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("someone who has played alone under an invented name is asked once as a guest", async () => {
  const { host, room } = await hosted();
  const page = await open("");
  await button(page, "Play").click();
  await boardShown(page);
  expect(await page.getByRole("dialog").count()).toBe(0);
  await page.goto(`${server.url}r/${room.id}`);
  await enter(page, "Your name", "Bo");
  await expectRoster(host, ["Ada", "Bo"]);
  await page.reload();
  await boardShown(page);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a guest sees the code, a spectator doesn't, and the host withdraws it", async () => {
  const { host, room } = await hosted();
  const guest = await open(`r/${room.id}`, { player: await server.player("Bo") });
  await button(guest, "Invite").click();
  await see(guest, "The host can make one");
  const code = await shownCode(host);
  await see(guest, code);
  expect(await button(guest, "Withdraw the code").count()).toBe(0);
  const fan = await open(`r/${room.watch_id}`);
  await button(fan, "Invite").click();
  await field(fan, "Link to watch").waitFor();
  expect(await fan.getByText("Room code").count()).toBe(0);

  await button(host, "Withdraw the code").dblclick();
  await see(host, "This room has no code");
  await see(await open(`join?code=${code}`), "No room has that code");
  await host.keyboard.press("Escape");
  await button(host, "Invite").click();
  await button(host, "Make a code").click();
  expect(await host.locator(".room-code").textContent()).not.toBe(code);
});

test("past the limit on wrong codes, the page points to the link, in Chinese too", async () => {
  const page = await open("join", { locale: "zh-CN" });
  await page.route("**/api/v1/codes/*", (route) =>
    route.fulfill({ status: 429, json: { code: "rate_limited" } }),
  );
  await enter(page, "房间码", "ＫＸＲＴ５Ｂ");
  await see(page, "请改用房间的链接或二维码");
});

test("namesakes are told apart in the roster, the chat, the race and its replay", async () => {
  const { host, room } = await hosted({ mode: "race" }, "Sam");
  await say(host, "before you came");
  await see(host, "before you came");
  const guest = await open(`r/${room.id}`, { player: await server.player("sam") });
  await expectRoster(host, ["Sam (A)", "sam (B)"]);
  const watcher = await server.player("Sam");
  const fan = await open(`r/${room.watch_id}`, { player: watcher });
  await say(fan, "me too");
  const names = ["Sam (A)", "sam (B)", `Sam (#${watcher.id.slice(0, 4)})`];
  const texts = (page: Page, selector: string) =>
    eventually(() => page.locator(selector).allTextContents());
  for (const page of [host, guest, fan]) {
    await texts(page, ".people bdi").toEqual(names);
    await texts(page, ".gathering bdi").toEqual(names.slice(0, 2));
    await texts(page, ".author").toEqual([names[0], names[2]]);
  }
  await eventually(async () =>
    (await host.locator("[aria-live]").allTextContents()).join(),
  ).toContain(`${names[2]}: me too`);
  await button(host, "Manage sam (B)").click();
  await host.getByRole("dialog", { name: "sam (B)" }).waitFor();
  await host.keyboard.press("Escape");

  await button(host, "Start the race").click();
  await texts(fan, ".tile bdi").toEqual(names.slice(0, 2));
  await button(host, "End game").click();
  await host.getByRole("dialog").getByRole("button", { name: "End game" }).click();
  await host.goto(new URL(await host.locator(".replay-link").evaluate((it) => it.href)).href);
  for (const name of names.slice(0, 2)) await see(host, name);
});
