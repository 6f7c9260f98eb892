// Webhooks on the admin page and a club's, with a receiver of the test's own on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { button, see } from "./harness/room";

const { server, open } = useSite();
const TOKEN = "a-token-that-lets-anyone-post-in-the-channel";
const bodies: string[] = [];
let [url, status] = ["", 204];
const receiver = createServer(async (request, reply) => {
  bodies.push(await text(request));
  reply.writeHead(status).end();
});

beforeAll(async () => {
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/${TOKEN}`;
  await server.start(["--webhook-allow", "127.0.0.1/32"]);
});
afterAll(() => void receiver.close());

const inDialog = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

test("an admin adds a webhook, tests it, sees it fail, and deletes it", async () => {
  const invite = server.command("invite", "--admin").split("#")[1];
  const page = await open("admin", {
    player: await server.api("players", { name: "Ada", invite }),
  });
  await page.getByRole("radio", { name: "Webhooks" }).check();
  await see(page, "There are no webhooks yet.");
  await button(page, "Add a webhook").click();
  await page.getByLabel("Webhook URL").fill(url.replace("http://", ""));
  await page.keyboard.press("Enter");
  await see(page, "Give one whole address");
  await expectTidy(page, "new webhook");
  await page.getByLabel("Webhook URL").fill(url);
  await page.getByRole("radio", { name: "JSON" }).check();
  await page.getByLabel("A daily is cleared").uncheck();
  await audit(page, "new webhook");
  await inDialog(page, "Save");
  expect(await page.getByRole("textbox", { name: "Signing secret" }).inputValue()).toMatch(
    /^whsec_/,
  );
  await inDialog(page, "Done");

  await button(page, "Test").click();
  await see(page, "Delivered");
  expect(JSON.parse(bodies.pop() ?? "").type).toBe("test");
  await page.keyboard.press("Escape");
  status = 500;
  await button(page, "Test").click();
  await see(page, "The receiver answered 500");
  await expectTidy(page, "webhook deliveries");
  await inDialog(page, "Close");
  await see(page, "Failing");
  expect(await page.content()).not.toContain(TOKEN);
  await expectTidy(page, "webhooks");
  await audit(page, "webhooks");

  await button(page, "Edit").click();
  await page.getByLabel("A daily is cleared").check();
  await inDialog(page, "Save");
  await see(page, "Announces everything");
  await button(page, "Switch off").click();
  await button(page, "Switch on").waitFor();
  await button(page, "Delete").click();
  await inDialog(page, "Delete");
  await see(page, "There are no webhooks yet.");
});

test("a club's owner has its news posted to Discord in the page's language", async () => {
  status = 204;
  const player = await server.player("李小龙");
  const club = await server.api("clubs", { name: "周五扫雷" }, player.token);
  const page = await open(`c/${club.id}`, { player, locale: "zh-CN" });
  await page.getByRole("radio", { name: "设置" }).check();
  await button(page, "添加 Webhook").click();
  await page.getByLabel("Webhook 地址").fill(url);
  await inDialog(page, "保存");
  await button(page, "测试").waitFor();
  await expectTidy(page, "club webhooks");
  await button(page, "测试").click();
  await eventually(() => bodies.at(-1)).toContain("测试消息");
  await see(page, "已送达");
});
