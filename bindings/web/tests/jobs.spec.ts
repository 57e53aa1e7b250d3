// Each job, done as a user would do it.
import {
  button,
  csv,
  expect,
  field,
  open,
  reach,
  saved,
  sentence,
  shell,
  table,
  test,
  unfold,
} from "./page";

test("a party is planned, and printed with its prize chart", async ({ page }) => {
  await open(page, "plan");
  await field(page, "Guests").fill("120");
  await expect(page.locator(".command")).toContainText("--guests 120");
  expect(await csv(page, "summary")).toContain("tables,12\n");

  const perTable = /^YiXiu,(\d+)/m.exec(await csv(page, "stock"))?.[1] ?? "";
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: `YiXiu × ${perTable}` })).toBeVisible();
  await expect(page.getByRole("img", { name: "4 4 4 4 1 1" })).toBeVisible();
  await expect(table(page, "stock")).toBeVisible();
  await expect(page.locator("form")).toBeHidden();
});

test("the odds of a roll follow the house rules", async ({ page }) => {
  await open(page, "odds");
  await expect(table(page, "seats")).toBeVisible();
  await field(page, "One roll").check();
  expect(await csv(page, "types")).toContain("DuiTang,720,46656");
  await unfold(page, "House rules");
  await field(page, "Two triples are a DuiTang").check();
  await expect(table(page, "types")).toContainText("920");
});

test("four cards get a bet, and five are named", async ({ page }) => {
  await open(page, "hand");
  await expect(sentence(page)).toContainText(/bet/i);
  await button(page, "3 of spades").click();
  await expect(sentence(page)).toContainText("NiuNiu");
});

test("the edge follows the pay table", async ({ page }) => {
  const edge = async () => Number(/^edge,([^,]+)/m.exec(await csv(page, "summary"))?.[1]);
  await open(page, "pay-table");
  expect(await edge()).toBeGreaterThan(0.01);
  await field(page, "Rake").fill("0");
  await expect(page.locator(".subject")).toContainText("changed");
  expect(await edge()).toBeCloseTo(0, 9);
});

test("tickets are checked against a draw and against a history", async ({ page }) => {
  await open(page, "check");
  await field(page, "Tickets").fill("Mum: 3 11 27 36 69 + 24");
  await field(page, "Winning numbers").fill("3 11 27 36 62 + 24");
  await expect(table(page, "tickets")).toContainText("50,000");
  await expect(table(page, "tickets").locator(".ball.lit")).toHaveText([
    /^3/,
    /^11/,
    /^27/,
    /^36/,
    /^24/,
  ]);

  await page.getByRole("radio", { name: "Past draws" }).check();
  await page
    .getByRole("textbox", { name: "Past draws" })
    .fill("3 11 27 36 62 24\n3 11 27 1 2 24\n");
  await expect(table(page, "tickets")).toContainText("50,100");
});

test("a ticket's worth allows for sharing, cash and tax", async ({ page }) => {
  await open(page, "worth");
  expect(await csv(page, "summary")).toContain("payout,1.218150845");
  await field(page, "Cash value").fill("");
  await field(page, "Tax").fill("");
  await field(page, "Other plays sold").fill("");
  await expect(page.locator(".command")).not.toContainText("--sales");
  expect(await csv(page, "summary")).toContain("payout,5.453315371");
});

test("a wheel keeps its guarantee", async ({ page }) => {
  await open(page, "wheel");
  await button(page, "Clear").click();
  await reach(page, "blocked");
  const numbers = [1, 2, 3, 4, 5, 6, 7];
  for (const number of numbers) await button(page, String(number)).click();
  await expect(page.locator(".command")).toContainText(/1-7|6,7/);

  const file = await saved(page, button(page, "Save wheel.txt"));
  const plays = [...file.matchAll(/^([\d ]+) \+/gm)].map(([, main = ""]) =>
    main.trim().split(/ +/).map(Number),
  );
  await expect(page.locator(".plays li")).toHaveCount(plays.length);
  const subsets = numbers.reduce<number[][]>(
    (all, it) => all.flatMap((set) => [set, [...set, it]]),
    [[]],
  );
  for (const drawn of subsets.filter((set) => set.length === 4)) {
    const matches = plays.map((play) => play.filter((it) => drawn.includes(it)).length);
    expect(Math.max(...matches)).toBeGreaterThanOrEqual(3);
  }
});

test("an audit passes fair draws, and finds a loaded ball", async ({ page }) => {
  const p = async () =>
    Number(/^main,most-frequent,[^,]+,([^,]+)/m.exec(await csv(page, "tests"))?.[1]);
  await open(page, "audit");
  const verdict = await sentence(page).innerText();
  expect(await p()).toBeGreaterThan(0.01);

  const fair = await field(page, "Past draws").inputValue();
  await field(page, "Past draws").fill(fair.replace(/^[2-5] /gm, "1 "));
  await expect(sentence(page)).not.toHaveText(verdict);
  await reach(page, "done");
  expect(await p()).toBeLessThan(0.001);
});

for (const [game, name] of [
  ["bobing", "Bo Bing"],
  ["bullfight", "Bull Fight"],
  ["lottery", "Lottery"],
] as const) {
  test(`a ${name} judge input is answered and explained`, async ({ page }) => {
    const command = `oddsmith generate ${game} --seed 3`;
    await open(page, "judge");
    await page.getByRole("radio", { name }).check();
    await field(page, "Input").fill(shell(command));
    await expect
      .poll(() => saved(page, button(page, "Save answer.txt")))
      .toBe(shell(`${command} | oddsmith replay ${game}`));
    await expect(table(page, "steps").getByRole("listitem").first()).toBeVisible();
  });
}
