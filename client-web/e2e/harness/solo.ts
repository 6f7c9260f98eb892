// The home page's Play button, which leads to the solo screen.
import type { Page } from "playwright-core";
import { boardShown, button } from "./room";

export async function playSolo(page: Page) {
  await button(page, "Play").click();
  await boardShown(page);
}

/** Goes on from the solo screen to the usual room, with its panel. */
export async function playInRoom(page: Page) {
  await playSolo(page);
  await button(page, "Invite").click();
  await page.getByRole("dialog").getByRole("button", { name: "Close", exact: true }).click();
}
