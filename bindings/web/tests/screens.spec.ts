// Every job's example, on a phone and a desktop. The screenshots are left in test-results/screens.
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import {
  button,
  expect,
  field,
  headline,
  JOBS,
  open,
  pick,
  reach,
  sentence,
  table,
  test,
  unfoldAll,
} from "./page";

const PHONE = { width: 320, height: 640 };
const DESKTOP = { width: 1280, height: 800 };
const READERS = [
  { locale: "en-GB", colorScheme: "light", script: /^\P{Script=Han}+$/u, audited: PHONE },
  { locale: "zh-CN", colorScheme: "dark", script: /\p{Script=Han}/u, audited: DESKTOP },
] as const;

const tooSmallToTouch = (page: Page) =>
  page.locator("a, button, summary, input, select, textarea").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.9 ? control.outerHTML.slice(0, 100) : [];
    }),
  );

for (const { locale, colorScheme, script, audited } of READERS) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });

    for (const job of JOBS) {
      test(`${job} opens on an answer that fits and is accessible`, async ({
        page,
        browserName,
      }) => {
        await open(page, job);
        await expect(headline(page)).toHaveText(script);
        await expect(sentence(page)).toBeInViewport({ ratio: 1 });
        // These give lists or a verdict, with nothing to plot.
        const isPlotted = !["wheel", "judge", "rolls", "deals"].includes(job);
        expect((await page.locator(".chart").count()) > 0).toBe(isPlotted);
        for (const size of [PHONE, DESKTOP]) {
          await page.setViewportSize(size);
          const path = `test-results/screens/${browserName}/${job}-${locale}-${size.width}.png`;
          await page.screenshot({ path, fullPage: true });
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          expect(width).toBeLessThanOrEqual(size.width);
        }
        await page.setViewportSize(audited);
        await unfoldAll(page);
        expect(await tooSmallToTouch(page)).toEqual([]);
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      });
    }
  });
}

test("an error and the sharing dialog are accessible", async ({ page }) => {
  await open(page, "check");
  await field(page, "Tickets").fill("1 2 3 4 99 + 6");
  await reach(page, "blocked");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(page, "Share").click();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the switches change the language and the colours, and are remembered", async ({ page }) => {
  await open(page, "odds");
  await button(page, "Dark mode").click();
  await button(page, "中文").click();
  await expect(sentence(page)).toHaveText(/\p{Script=Han}/u);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(22, 21, 19)");
});

test("a hand can be picked with the keyboard alone", async ({ page }) => {
  await open(page, "hand", { rules: "niuniu", players: "2", holding: "" });
  await page.getByRole("radio", { name: "spades" }).first().focus();
  for (const key of ["ArrowRight", "Tab", "Enter", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.locator(".command")).toContainText("Ah,2h");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, other jobs and workbooks work offline", async ({ page, context }) => {
    await open(page, "odds");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    const later = await context.newPage();
    await open(later, "worth");
    await expect(sentence(later)).toHaveText(/\d/);

    await open(later, "check", { rules: "powerball", draw: "3 11 27 36 62 + 24" });
    await pick(button(later, "Open a file"), "slip.xlsx", readFileSync("tests/slip.xlsx"));
    await expect(table(later, "tickets")).toContainText("Syndicate");
  });
});
