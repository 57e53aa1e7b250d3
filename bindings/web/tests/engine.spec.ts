// The page against the command line, and while it is at work.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Route } from "@playwright/test";
import {
  button,
  csv,
  expect,
  field,
  finish,
  headline,
  open,
  reach,
  saved,
  sentence,
  shell,
  tab,
  table,
  test,
  visit,
  withCores,
} from "./page";

const SMALL = "target/glue/small.wasm.xz";
const SIMULATED = { method: "simulate", seed: "7" };
const ROLLS = { ...SIMULATED, rules: "classic", scenario: "roll" };

const QUESTIONS = [
  ["odds", { ...ROLLS, trials: "100,000,001" }],
  [
    "odds",
    {
      ...SIMULATED,
      rules: "classic",
      scenario: "party",
      players: "7",
      "set.stock.YiXiu": "40",
      trials: "50000",
    },
  ],
  [
    "pay-table",
    {
      ...SIMULATED,
      rules: "bull-bull-double",
      players: "2",
      "set.multipliers.Cow9": "2.5",
      trials: "5M",
    },
  ],
  ["worth", { ...SIMULATED, rules: "powerball", "prize.5+1": "1B", sales: "1e8", trials: "3e7" }],
  ["audit", { rules: "ssq", seed: "7", trials: "2000" }],
  // A crew of workers shares each of these.
  ["pay-table", { rules: "judge", compare: "players", "compare-from": "2", "compare-to": "3" }],
  ["wheel", { rules: "qlc", numbers: "1-14", if: "4", match: "4", steps: "400,000", seed: "3" }],
] as const;

for (const [place, [job, values]] of QUESTIONS.entries()) {
  test(`${job} ${place}: the command shown gives each CSV to the byte`, async ({ page }, {
    outputDir,
  }) => {
    await withCores(page, 3);
    await visit(page, job, values);
    await finish(page);
    mkdirSync(outputDir, { recursive: true });
    for (const input of await page
      .locator(".provenance")
      .getByRole("button", { name: /^Save/ })
      .all()) {
      const name = (await input.innerText()).replace("Save ", "");
      writeFileSync(join(outputDir, name), await saved(input));
    }
    shell(`${await page.locator(".command").innerText()} --out out`, outputDir);

    const tables = await page.locator("[data-table]").all();
    expect(tables.length).toBeGreaterThan(1);
    for (const section of tables) {
      const name = (await section.getAttribute("data-table")) ?? "";
      expect(await csv(page, name), name).toBe(shell(`cat out/${name}.csv`, outputDir));
    }
  });
}

test("a huge job in a link waits, narrows its intervals once run, and can be stopped", async ({
  page,
}) => {
  const width = async () => {
    const [low = 0, high = 0] =
      /^YiXiu,.*/m
        .exec(await csv(page, "types"))?.[0]
        .split(",")
        .slice(5)
        .map(Number) ?? [];
    return high - low;
  };
  await visit(page, "odds", { ...ROLLS, trials: "1e14" });
  await reach(page, "waiting");
  await expect(page.locator(".details")).toHaveCount(0);

  await button(page, "Run it").click();
  const [first, shown] = [await width(), await table(page, "types").innerText()];
  await expect.poll(width).toBeLessThan(first);
  await expect(table(page, "types")).not.toHaveText(shown, { useInnerText: true });

  await button(page, "Stop").dblclick();
  await reach(page, "stopped");
  await expect(page.locator(".details .warning")).toBeVisible();

  // Its trials outlast a visit to another job, and its command asks for just those.
  await tab(page, "Plan a party");
  await expect(field(page, "Guests")).toBeVisible();
  await tab(page, "Odds and seats");
  await reach(page, "stopped");
  const [, trials = ""] = /^YiXiu,\d+,(\d+)/m.exec(await csv(page, "types")) ?? [];
  await expect(page.locator(".command")).toContainText(`--trials ${trials} `);
});

test("a simulation's headline is what its trials found", async ({ page }) => {
  await open(page, "odds", { ...ROLLS, trials: "100" });
  const [, misses] = /^LuoBang,(\d+)/m.exec(await csv(page, "types")) ?? [];
  const [, shown] = /^(\d+)%/.exec(await sentence(page).innerText()) ?? [];
  expect(Math.abs(100 - Number(misses) - Number(shown))).toBeLessThanOrEqual(5);
});

for (const [fault, spoil] of Object.entries<(route: Route) => Promise<void>>({
  failed: (route) => route.abort(),
  "cut off": (route) => route.fulfill({ body: readFileSync(SMALL).subarray(0, 500_000) }),
  hijacked: (route) => route.fulfill({ body: "<h1>Sign in to use the Wi-Fi</h1>" }),
})) {
  test(`a ${fault} download of the engine says so, and can be tried again`, async ({ page }) => {
    await page.route("**/*.xz", spoil);
    await visit(page, "odds");
    await expect(headline(page)).toContainText("could not be downloaded");
    await page.unroute("**/*.xz");
    await button(page, "Try again").click();
    await reach(page, "done");
  });
}

test("under 1.5 MB is fetched before each game's first answer", async ({ page }) => {
  const files = readdirSync("dist/assets").filter((name) => !name.startsWith("full"));
  const sizes = files.map((name) => gzipSync(readFileSync(join("dist/assets", name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_490_000);

  await page.route("**/full*", (route) => route.abort());
  for (const job of ["plan", "hand", "check", "judge"]) {
    await page.goto("about:blank");
    await open(page, job);
  }
});

test("long exact work is shared among a worker for each core, and can be stopped", async ({
  page,
}) => {
  await withCores(page, 5);
  await open(page, "worth", { rules: "powerball" });
  expect(page.workers().length).toBeLessThan(5);
  await visit(page, "pay-table", { rules: "niuniu-specials", players: "3", seat: "banker" });
  await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(5);
  await button(page, "Stop").click();
  await reach(page, "stopped");
  await field(page, "Seats, with the banker").fill("2");
  await reach(page, "done");
});

test("a slow question gives way to a newer one", async ({ page }) => {
  await open(page, "odds", { ...ROLLS, trials: "1000" });
  await field(page, "Trials").fill("1e14");
  await expect(headline(page).getByRole("progressbar")).toHaveAttribute("max", "100000000000000");
  await field(page, "Trials").fill("2000");
  await reach(page, "done");
  expect(await csv(page, "types")).toMatch(/^YiXiu,\d+,2000,/m);
  await expect(sentence(page)).toBeVisible();
  await expect(page.locator(".command")).toContainText("--trials 2000 ");
});
