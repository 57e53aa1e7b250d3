// Prints the page's speed beside that of the `oddsmith` on the PATH, which should be a release build.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import {
  button,
  finish,
  headline,
  JOBS,
  reach,
  shell,
  test,
  visit,
  withCores,
} from "../tests/page";
import type { Values } from "../src/form/entries";

const SAMPLES = 3;
const SECONDS = 4;

const median = (samples: number[]) => samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? NaN;

const TRIALS = {
  rolls: ["odds", { rules: "judge", scenario: "roll" }, "bobing roll"],
  hands: ["hand", { rules: "judge", scenario: "hand", players: "2" }, "bullfight hand"],
  tickets: ["worth", { rules: "judge" }, "lottery ticket"],
} as const;

function nativeRate(scenario: string): number {
  const options = `--simd avx2 --threads 1 --exact never --time-limit ${SECONDS}s --format csv`;
  const [, total] =
    /^[^,]+,\d+,(\d+),/m.exec(shell(`oddsmith simulate ${scenario} ${options}`)) ?? [];
  return Number(total) / SECONDS;
}

async function pageRate(browser: Browser, job: string, values: Values, workers: number) {
  const page = await browser.newPage();
  await withCores(page, workers);
  await visit(page, job, { ...values, method: "simulate", trials: "1e14" });
  await button(page, "Run it").click();
  await page.waitForTimeout(SECONDS * 1000);
  await button(page, "Stop").click();
  await reach(page, "stopped");
  const rate = await headline(page).locator("[data-per-second]").getAttribute("data-per-second");
  await page.close();
  return Number(rate);
}

for (const [name, [job, values, scenario]] of Object.entries(TRIALS)) {
  test(name, async ({ browser }) => {
    const samples: [native: number, one: number, two: number][] = [];
    while (samples.length < SAMPLES) {
      samples.push([
        nativeRate(scenario),
        await pageRate(browser, job, values, 1),
        await pageRate(browser, job, values, 2),
      ]);
    }
    const of = (measure: (sample: [number, number, number]) => number) =>
      Number(median(samples.map(measure)).toPrecision(3));
    console.table({
      [name]: {
        "native AVX2, M/s": of(([native]) => native / 1e6),
        "one worker, M/s": of(([, one]) => one / 1e6),
        "share of native": of(([native, one]) => one / native),
        "two over one": of(([, one, two]) => two / one),
      },
    });
  });
}

const TICKETS = Array.from({ length: 100 }, (_, at) => {
  const main = [7, 11, 13, 17, 19].map(
    (step, place) => 13 * place + 1 + ((at * step + (at >> place)) % 13),
  );
  return `${main.join(" ")} + ${1 + (at % 26)}`;
});

const EXACT = {
  "100 Powerball tickets": ["worth", { rules: "powerball", tickets: TICKETS.join("\n") }],
  "a pay table at five rakes": [
    "pay-table",
    {
      rules: "bull-bull-double",
      players: "2",
      compare: "set.settlement.rake-percent",
      "compare-from": "0",
      "compare-to": "4",
    },
  ],
  "a wheel, 3 million steps": [
    "wheel",
    { rules: "canada-649", numbers: "1-20", if: "4", match: "4", steps: "3e6", seed: "1" },
  ],
} as const;

/** Once the full engine has arrived. */
async function exactSeconds(browser: Browser, job: string, values: Values, workers: number) {
  const page = await browser.newPage();
  await withCores(page, workers);
  await visit(page, "odds", { rules: "judge", scenario: "roll", method: "simulate", trials: "1" });
  await finish(page);
  await visit(page, job, values);
  await reach(page, "working");
  const start = performance.now();
  await page.waitForFunction(() => document.querySelector(".headline[data-state=done]"));
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return seconds;
}

test("exact work", async ({ browser }) => {
  const table: Record<string, object> = {};
  for (const [name, [job, values]] of Object.entries(EXACT)) {
    const samples: [one: number, two: number][] = [];
    while (samples.length < SAMPLES) {
      samples.push([
        await exactSeconds(browser, job, values, 1),
        await exactSeconds(browser, job, values, 2),
      ]);
    }
    table[name] = {
      "one worker, s": median(samples.map(([one]) => one)).toFixed(1),
      "speed of two over one": median(samples.map(([one, two]) => one / two)).toFixed(2),
    };
  }
  console.table(table);
});

test("first answers", async ({ browser }) => {
  const milliseconds: Record<string, number> = {};
  for (const job of JOBS) {
    const samples = [];
    while (samples.length < SAMPLES) {
      const page = await browser.newPage();
      await visit(page, job);
      const shown = await page.waitForFunction(
        () => document.querySelector(".subject") && performance.now(),
      );
      samples.push(Number(await shown.jsonValue()));
      await page.close();
    }
    milliseconds[job] = Math.round(median(samples));
  }
  console.table({ "ms, with nothing cached": milliseconds });
});

test("download", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true });
  const sizes = { "before the first answer": 0, "later, the full engine": 0 };
  for (const file of files.filter((it) => it.isFile())) {
    const part = file.name.startsWith("full")
      ? "later, the full engine"
      : "before the first answer";
    sizes[part] += gzipSync(readFileSync(join(file.parentPath, file.name))).length;
  }
  console.table({ "bytes, gzipped": sizes });
});
