// Signing in against a real OpenID Connect provider.
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { eventually, Server, useSite, type Visitor } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { startProvider } from "./harness/provider";
import { startProxy } from "./harness/proxy";
import { boardShown, button, expectRoster, link, see } from "./harness/room";

const site = useSite();

const heading = (page: Page, name: string) => page.getByRole("heading", { name }).waitFor();
const confirm = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
const devices = (page: Page) => page.getByRole("list", { name: "Devices" }).getByRole("listitem");

async function check(page: Page, state: string) {
  await expectTidy(page, state);
  await audit(page, state);
  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "light"));
}

async function logIn(page: Page, account: string) {
  await page.getByRole("textbox", { name: "Account" }).fill(account);
  await page.keyboard.press("Enter");
}

/** A server under the sub-path `/mines`, behind a proxy. `requested` is what that could log. */
async function startSite(flags: string[], { givesPublicUrl = true } = {}) {
  const [server, provider] = [new Server(), await startProvider()];
  onTestFinished(() => server.stop());
  const { root } = await startProxy(server, { prefix: "/mines" });
  await server.start([
    ...provider.flags,
    ...(givesPublicUrl ? ["--public-url", root] : []),
    ...flags,
  ]);
  provider.allow(root);
  const requested: string[] = [];
  const open = async (path: string, visitor: Visitor = {}) => {
    const options = { root, givesName: true, alsoVisits: provider.issuer, ...visitor };
    const page = await site.open(path, options);
    page.on("request", async (request) => {
      const { referer = "" } = await request.allHeaders().catch(() => ({}));
      if (request.url().startsWith(root)) requested.push(request.url().split("#")[0], referer);
    });
    return page;
  };
  return { server, provider, root, open, requested };
}

test("a guest signs in, is the same player on a second device, and signs that one out", async () => {
  const { server, root, open, requested } = await startSite([], { givesPublicUrl: false });
  const guest = await server.player("Quick Fox");
  const laptop = await open("profile", { player: guest });
  await button(laptop, "Sign in").waitFor();
  await expectTidy(laptop, "profile of a guest");
  await button(laptop, "Sign in").click();
  await logIn(laptop, "ada@example.com");
  await see(laptop, "Signed in as ada@example.com");
  await heading(laptop, "Quick Fox");
  expect(laptop.url()).toBe(`${root}profile`);

  // The phone has a guest of its own, who is neither lost nor replaced unasked.
  const room = await server.room(guest, { mode: "coop" });
  const phone = await open("", { player: await server.player("Slow Owl") });
  await phone.locator(".own-name").click();
  await button(phone, "Sign in").waitFor();
  await expectTidy(phone, "name dialog");
  await button(phone, "Sign in").click();
  await logIn(phone, "ada@example.com");
  await heading(phone, "This browser has another player");
  await check(phone, "two players");
  await button(phone, "Stay Slow Owl").click();
  await heading(phone, "Welcome, Slow Owl");
  await link(phone, "Profile").click();
  await heading(phone, "Slow Owl");
  await button(phone, "Sign in").click();
  await button(phone, "Get a recovery code").and(phone.locator(".notice *")).click();
  await confirm(phone, "Make a new code");
  const code = await phone.getByRole("textbox", { name: "Recovery code" }).inputValue();
  await confirm(phone, "Close");
  await button(phone, "Switch to Quick Fox").click();
  await heading(phone, "Quick Fox");
  expect((await server.api("tokens", { code })).name).toBe("Slow Owl");
  await phone.goto(`${root}r/${room.id}`);
  await expectRoster(phone, ["Quick Fox"]);

  await laptop.reload();
  await eventually(() => devices(laptop).locator("b").allTextContents()).toEqual([
    expect.stringMatching(/^Chrome on \w+ \(this device\)$/),
    expect.stringMatching(/^Chrome on \w+$/),
  ]);
  await laptop.keyboard.press("End");
  await check(laptop, "devices");
  await button(laptop, "Sign out all other devices").click();
  await confirm(laptop, "Sign out");
  await see(phone, "signed out or deleted from another device");
  await eventually(() => devices(laptop).count()).toBe(1);

  // After a sign-out the provider asks who is there, though it still remembers Ada.
  await devices(laptop).getByRole("button").click();
  await confirm(laptop, "Sign out");
  await button(laptop, "Sign in").click();
  await logIn(laptop, "ada@example.com");
  await heading(laptop, "Quick Fox");
  expect(requested).toContain(`${root}sign-in`);
  expect(requested.filter((url) => /code=|state=|token=/.test(url))).toEqual([]);
});

test("a server that requires sign-in lets in its own people, and outlasts its provider", async () => {
  const narrowed = ["--oidc-email-domains", "example.com", "--oidc-groups", "players"];
  const { server, provider, root, open } = await startSite(["--access", "oidc", ...narrowed]);
  const ada = await open(server.command("invite", "--admin").slice(root.length));
  await see(ada, "Sign in first");
  await button(ada, "Sign in").click();
  await logIn(ada, "ada@example.com");
  await see(ada, "You stay Ada");
  await button(ada, "Accept the invite").click();
  await heading(ada, "You are an admin");
  await ada.goto(root);
  await ada.locator(".start .primary").click();
  await boardShown(ada);

  const bo = await open(ada.url().slice(root.length));
  await heading(bo, "This server is private");
  expect(await bo.locator("body").textContent()).not.toContain("Ada");
  await check(bo, "stranger who must sign in");
  await button(bo, "Sign in").click();
  await button(bo, "Cancel").click();
  await see(bo, "It was cancelled");
  await button(bo, "Try again").click();
  await logIn(bo, "bo@example.org");
  await see(bo, "isn't among those that this server lets in");
  await check(bo, "account refused");
  await button(bo, "Use another account").click();
  await logIn(bo, "bo@example.com");
  await expectRoster(ada, ["Ada", "Bo"]);

  const late = await open("", { locale: "zh-CN" });
  provider.stop();
  await eventually(() => server.api("sign-in", {}).catch(String)).toMatch(/503/);
  await button(late, "登录").click();
  await see(late, "暂时无法登录");
  await expectTidy(late, "provider down, in Chinese");
  await bo.reload();
  await expectRoster(bo, ["Ada", "Bo"]);
});

test("a wrong state, audience, expiry, key or return address is each handled rightly", async () => {
  const { provider, root, open } = await startSite(["--access", "oidc"]);
  const page = await open("sign-in?to=leaderboards");
  const expectStranger = async () =>
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("token");

  // The provider's answer to one browser is no use to another, nor to its own with another state.
  const other = await open("sign-in");
  const asked = page.waitForRequest(/\/auth\?/);
  await button(page, "Sign in").click();
  const request = new URL((await asked).url());
  await other.goto(request.href);
  await logIn(other, "eve@example.com");
  await see(other, "wasn't begun in this browser");
  request.searchParams.set("state", "wrong");
  await page.goto(request.href);
  await logIn(page, "ada@example.com");
  await see(page, "wasn't begun in this browser");
  await expectStranger();

  // From here on the provider remembers Ada, and answers at once.
  const refusals: [object, RegExp][] = [
    [{ aud: "another-client" }, /Invalid audiences/],
    [{ exp: Math.floor(Date.now() / 1000) - 60 }, /ID token expired/],
  ];
  for (const [claims, cause] of refusals) {
    provider.tamper(claims);
    await button(page, "Try again").click();
    await see(page, cause);
    await see(page, "couldn't be verified");
    await expectStranger();
  }
  provider.tamper({}, provider.rotateKey());
  await button(page, "Try again").click();
  await see(page, /No matching key/);
  await expectStranger();

  // The new key works, and only a page of this site is returned to.
  for (const [to, arrives] of [
    ["leaderboards?mode=pairs", "leaderboards?mode=pairs"],
    ["https://elsewhere.example/mines/", ""],
  ]) {
    const linked = await open(`sign-in?to=${encodeURIComponent(to)}`);
    await button(linked, "Sign in").click();
    await logIn(linked, "ada@example.com");
    await see(linked, "You are signed in, and play as Ada");
    expect(linked.url()).toBe(root + arrives);
  }
});
