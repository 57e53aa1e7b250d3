// Each job, done as a user would do it.
import {
  button,
  command,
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

test("a party is planned, and printed with its prize chart @chromium", async ({ page }) => {
  await open(page, "plan");
  await field(page, "Guests").fill("120");
  await expect(command(page)).toContainText("--guests 120");
  expect(await csv(page, "summary")).toContain("tables,12\n");

  const perTable = /^YiXiu,(\d+)/m.exec(await csv(page, "stock"))?.[1] ?? "";
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: `YiXiu × ${perTable}` })).toBeVisible();
  await expect(page.getByRole("img", { name: "4 4 4 4 1 1" })).toBeVisible();
  await expect(table(page, "stock")).toBeVisible();
  await expect(page.locator("form")).toBeHidden();
  await expect(sentence(page)).toContainText("10 seconds");
});

test("a printed plan takes two sheets @chromium", async ({ page }) => {
  await open(page, "plan", { rules: "judge", guests: "65", minutes: "70", budget: "6000" });
  await expect(page.locator(".prize-chart")).toHaveAttribute("data-stale", "false");
  for (const format of ["A4", "Letter"]) {
    const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };
    const pdf = await page.pdf({ format, margin, path: `test-results/screens/plan-${format}.pdf` });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});

test("a chance is typed as a percentage", async ({ page }) => {
  await open(page, "plan");
  await unfold(page, "Prize mix and pace");
  await field(page, "Chance to end in time").fill("80");
  await expect(command(page)).toContainText("--confidence 0.8");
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

test("four cards get a bid or a bet, and five are named", async ({ page }) => {
  await open(page, "hand");
  await button(page, "Put back A of hearts").click();
  await expect(sentence(page)).toContainText(/^(Bid|Pass)/);
  await field(page, "Beforehand").check();
  await expect(sentence(page)).toContainText(/^Bet \d/);
  await unfold(page, "House rules");
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await button(page, "a joker").first().click();
  await expect(sentence(page)).toContainText("Your hand is NiuNiu");
});

test("a side bet's edge follows what it pays", async ({ page }) => {
  await open(page, "pay-table", { rules: "bull-fight-live", players: "2" });
  await unfold(page, "More rules");
  await field(page, "Tie").fill("6");
  await expect(command(page)).toContainText("--set");
  expect(await csv(page, "side-bets")).toMatch(/^Tie,[\d.]+,6,-0\.094/m);
});

test("a log of loaded dice is caught", async ({ page }) => {
  await open(page, "rolls");
  await expect(sentence(page)).toContainText(/no evidence/i);
  await field(page, "Log").fill("444126\n441235\n".repeat(50));
  await expect(sentence(page)).not.toContainText(/no evidence/i);
});

test("an impossible plan leads with the time that would do", async ({ page }) => {
  await open(page, "plan");
  await field(page, "Time to play").fill("5");
  await expect(sentence(page)).toContainText(/^\d+ minutes would do/);
});

test("the edge follows the pay table", async ({ page }) => {
  const edge = async () => Number(/^edge,([^,]+)/m.exec(await csv(page, "summary"))?.[1]);
  await open(page, "pay-table");
  expect(await edge()).toBeGreaterThan(0.01);
  await field(page, "Rake").fill("");
  await expect(page.locator(".subject")).toContainText("changed");
  expect(await edge()).toBeCloseTo(0, 9);
});

test("rules are compared, and a number is swept, with a chart", async ({ page }) => {
  await open(page, "pay-table");
  await unfold(page, "Compare");
  await field(page, "Compare").selectOption({ label: "Rake" });
  await field(page, "From").fill("0");
  await field(page, "To").fill("4");
  await expect(command(page)).toContainText("settlement.rake-percent=0..4:1");
  await expect(field(page, "Rake")).toBeDisabled();
  await expect(page.locator(".chart h2").first()).toContainText("by rake");

  await field(page, "Compare").selectOption("rules");
  for (const name of ["Niu Niu", "Bull Bull"]) await field(page, name).check();
  await expect(table(page, "summary")).toContainText(/Niu Niu.*Bull Bull/);
});

test("a match is played with a bankroll", async ({ page }) => {
  const ruin = async () => Number(/^ruin,([^,]+)/m.exec(await csv(page, "summary"))?.[1]);
  await open(page, "match");
  const before = await ruin();
  await field(page, "Bankroll").fill("100");
  await expect(command(page)).toContainText("--bankroll 100");
  expect(await ruin()).toBeGreaterThan(before);
});

test("an add-on, an earlier era and a set of tickets are valued", async ({ page }) => {
  await open(page, "worth", { rules: "powerball" });
  await unfold(page, "Add-ons and other amounts");
  await field(page, "Bet or add-on").selectOption({ label: "Power Play" });
  await field(page, "Rules as they were on").fill("2013-06-01");
  await expect(table(page, "tiers")).toContainText("40,000");

  await unfold(page, "A set of tickets");
  await field(page, "Tickets").fill("1 2 3 4 5 + 6\n6 7 8 9 10 + 7");
  await expect(command(page)).toContainText("portfolio tickets.txt");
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
  await expect(command(page)).not.toContainText("--sales");
  expect(await csv(page, "summary")).toContain("payout,5.453315371");
});

test("a wheel keeps its guarantee", async ({ page }) => {
  await open(page, "wheel");
  await button(page, "Clear").first().click();
  await reach(page, "blocked");
  const numbers = [1, 2, 3, 4, 5, 6, 7];
  for (const number of numbers) await button(page, String(number)).first().click();
  await expect(command(page)).toContainText(/1-7|6,7/);

  const file = await saved(button(page, "Save as a file"));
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

  const fair = await field(page, "Past draws").getAttribute("placeholder");
  await field(page, "Past draws").fill((fair ?? "").replace(/^[2-5] /gm, "1 "));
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
      .poll(() => saved(button(page, "Save answer.txt").first()))
      .toBe(shell(`${command} | oddsmith replay ${game}`));
    await expect(table(page, "steps").getByRole("listitem").first()).toBeVisible();
  });
}
