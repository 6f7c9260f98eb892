import axe from "axe-core";
import { expect } from "vitest";

/** Runs every rule of axe-core on the page as it stands, and those about colour in each theme. */
export async function audit(page, state: string) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const found = [];
    for (const theme of ["light", "dark", "classic", "contrast"]) {
      document.documentElement.dataset.theme = theme;
      // A theme changes only colours and corners, so no other rule can tell them apart.
      const only = theme === "light" ? {} : { runOnly: ["color-contrast", "link-in-text-block"] };
      const { violations } = await window.axe.run({ resultTypes: ["violations"], ...only });
      for (const { id, nodes } of violations) {
        found.push(...nodes.map((node) => `${theme} ${id} ${node.target}: ${node.failureSummary}`));
      }
    }
    return found;
  });
  expect.soft(violations, state).toEqual([]);
}
