// Every screen, and an error in each of its fields, has no English and no identifier in Chinese.
import type { Page } from "@playwright/test";
import type { Values } from "../src/form/entries";
import { expect, finish, headline, JOBS, test, unfoldAll, visit } from "./page";

test.use({ locale: "zh-CN" });

/** Names that Chinese writes in Latin letters too. */
const LOANS = /oddsmith|English|CSV|Excel|ODS|JSON|UTF|GBK|Big5|Shift_JIS|EUC-KR|windows|kB/g;

/** Four ranks, or an ace as the judge writes it. */
const CARDS = /\b([A2-9TJQK]{4}|A[a-d])\b/g;

const SIMULATED = { method: "simulate", trials: "2000", seed: "1" };
const SSQ = { rules: "ssq", tickets: "妈妈: 1 2 3 4 5 6 + 7\n8 9 10 11 12 13 + 1" };
const RANGE = { "compare-from": "2", "compare-to": "3" };

/** The screens that no job opens on. */
const OTHERS: [string, Values][] = [
  ["plan", { rules: "classic", guests: "60", minutes: "5" }],
  ["odds", { rules: "judge", scenario: "roll", ...SIMULATED }],
  ["odds", { rules: "judge", scenario: "party", players: "2", turns: "9", ...SIMULATED }],
  ["odds", { rules: "classic", scenario: "party", compare: "players", ...RANGE }],
  ["odds", { rules: "classic", compare: "rules", "compare-rules": "judge,philippines" }],
  ["hand", { rules: "niuniu", holding: "3d,7c,Qh,Ks,As", scenario: "hand" }],
  ["hand", { rules: "niuniu", holding: "3d,7c,Qh,Ks", players: "2", ...SIMULATED }],
  ["hand", { rules: "niuniu", scenario: "strategy", banker: "bidding", strategy: "simple" }],
  ["hand", { rules: "niuniu", "set.deck.jokers": "2", holding: "Joker,JK", scenario: "hand" }],
  ["pay-table", { rules: "bull-fight-live", players: "2" }],
  ["hand", { rules: "judge", holding: "Ks" }],
  ["pay-table", { rules: "gnau", players: "2", compare: "set.multipliers.Cow9", ...RANGE }],
  ["match", { rules: "niuniu", players: "4", seat: "banker", bankroll: "100" }],
  ["check", { ...SSQ, draw: "1 2 3 4 5 6 + 7" }],
  ["check", { ...SSQ, against: "history", history: "期号,号码\n2026120,1 2 3 20 21 22 9" }],
  ["check", { ...SSQ, tickets: "1 2 3 4 5 66 + 7", draw: "1 2 3 4 5 6 + 7" }],
  ["worth", { ...SSQ, ...SIMULATED }],
  ["worth", { rules: "dlt", compare: "tax", ...RANGE }],
  ["worth", { rules: "kl8", bet: "pick-5" }],
  ["wheel", { rules: "qlc", numbers: "1-9", bankers: "1", if: "4", match: "4", steps: "1000" }],
  ["judge", { game: "bullfight", rules: "judge", explain: "true" }],
  ["judge", { game: "lottery", rules: "judge", explain: "true" }],
];

async function settle(page: Page) {
  await finish(page);
  await expect(page.locator("[data-stale=true]")).toHaveCount(0);
}

/** The English in `scope`, settings that the form lacks, and headings that a table has twice. */
async function faults(page: Page, scope: string): Promise<string[]> {
  const { texts, flaws } = await page.locator(scope).evaluate((root) => {
    const copy = root.cloneNode(true) as Element;
    const flaws = [...copy.querySelectorAll("[data-lacking]")].map((it) => it.outerHTML);
    for (const row of copy.querySelectorAll("thead tr, .records dl")) {
      const headings = [...row.querySelectorAll("th, dt")].map((it) => it.textContent);
      if (new Set(headings).size < headings.length) flaws.push(headings.join());
    }
    // These hold what people type, and the judge's own cards.
    for (const it of copy.querySelectorAll("pre, code, style, noscript")) it.remove();
    const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    const texts = [...copy.querySelectorAll("[aria-label], input[placeholder]")].map(
      (it) => it.getAttribute("aria-label") ?? it.getAttribute("placeholder") ?? "",
    );
    while (walker.nextNode()) texts.push(walker.currentNode.textContent ?? "");
    return { texts, flaws };
  });
  const isEnglish = (text: string) =>
    /[a-z]{2}|\p{Cc}(?<!\n)/iu.test(text.replace(LOANS, "").replace(CARDS, ""));
  return [...flaws, ...texts.filter(isEnglish)];
}

for (const job of JOBS) {
  test(`${job} and its errors are all in Chinese`, async ({ page }) => {
    await visit(page, job);
    await settle(page);
    const found = await faults(page, "body");
    await unfoldAll(page);
    // One field of each group stands for the rest, as Cow1 does for Cow2.
    const ids = await page
      .locator(".field :is(input[type=text], textarea):enabled")
      .evaluateAll((all) => [
        ...new Map(all.map(({ id }) => [id.replace(/\.\w+(%2B\d)?$/, "."), id])).values(),
      ]);
    for (const id of ids) {
      const input = page.locator(`[id="${id}"]`);
      const before = await input.inputValue();
      await input.fill("错");
      await expect(headline(page)).toHaveAttribute("data-state", /done|blocked/);
      found.push(...(await faults(page, ".question")));
      await input.fill(before);
    }
    expect([...new Set(found)]).toEqual([]);
  });
}

test("the screens that no job opens on are all in Chinese", async ({ page, browserName }) => {
  const found = [];
  for (const [place, [job, values]] of OTHERS.entries()) {
    await page.goto("about:blank");
    await visit(page, job, values);
    await settle(page);
    found.push(...(await faults(page, "body")));
    await page.screenshot({
      path: `test-results/screens/${browserName}/other-${place}-${job}.png`,
      fullPage: true,
    });
  }
  expect([...new Set(found)]).toEqual([]);
});
