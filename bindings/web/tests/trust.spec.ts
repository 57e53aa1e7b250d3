// The answer is the form's, and what was entered is not lost.
import {
  button,
  command,
  expect,
  field,
  headline,
  open,
  reach,
  tab,
  table,
  test,
  unfold,
} from "./page";

test("an example is marked, and gives no verdict on the user's own tickets", async ({ page }) => {
  await open(page, "check");
  await expect(headline(page)).toContainText("Example, with made-up numbers");
  await field(page, "Tickets").fill("Mum: 3 11 27 36 69 + 24");
  await expect(headline(page)).toHaveText("To get an answer, fill in Winning numbers");
  await page.getByRole("radio", { name: "Past draws" }).check();
  await expect(headline(page)).toHaveText("To get an answer, fill in Past draws");
  await expect(page.locator(".details, .tag")).toHaveCount(0);
});

test("winners come before any chart, and none is cut off", async ({ page }) => {
  const tickets = `1 2 4 5 6 + 7\n${"3 11 27 1 2 + 5\n".repeat(600)}`;
  await open(page, "check", { rules: "powerball", draw: "3 11 27 36 62 + 24", tickets });
  await expect(page.locator(".table, .chart").first()).toHaveAttribute("data-table", "tickets");
  await table(page, "tickets").getByRole("button", { name: /more/ }).click();
  await expect(table(page, "tickets").locator("li", { hasText: "$7" })).toHaveCount(600);
});

test("a lottery's amounts stay with it, and so do changes to rules", async ({ page }) => {
  await open(page, "worth");
  await field(page, "Lottery").selectOption("uk-lotto");
  await expect(command(page)).toHaveText("oddsmith exact lottery ticket --rules uk-lotto");
  await field(page, "Lottery").selectOption("powerball");
  await expect(field(page, "Cash value")).toHaveValue("47");

  await tab(page, "Bull Fight");
  await tab(page, "Pay table");
  await field(page, "Rake").fill("2");
  await field(page, "Rules").selectOption("niuniu");
  await expect(field(page, "Rake")).toHaveValue("0");
  await field(page, "Rules").selectOption("bull-bull-double");
  await expect(field(page, "Rake")).toHaveValue("2");
  await tab(page, "Bankroll");
  await expect(command(page)).toContainText(/match --rules bull-bull-double --set \S+percent=2/);
});

test("an earlier answer cannot be printed or copied while a new one is awaited @chromium", async ({
  page,
}) => {
  await open(page, "wheel");
  await unfold(page, "Add-ons and the search");
  await button(page, "1").first().click();
  await field(page, "Steps").fill("1e12");
  await expect(page.locator(".details")).toHaveAttribute("inert");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".details")).toBeHidden();
});

test("tickets outlast a reload on another job's screen", async ({ page }) => {
  await open(page, "check");
  await field(page, "Tickets").fill("1 2 3 4 5 + 6");
  await tab(page, "Real value");
  await expect(field(page, "Jackpot")).toBeVisible();
  await page.reload();
  await tab(page, "Check");
  await expect(field(page, "Winning numbers")).toBeVisible();
  await expect(field(page, "Tickets")).toHaveValue("1 2 3 4 5 + 6");
});

test("Back closes a dialog, and changes nothing else", async ({ page }) => {
  await open(page, "odds");
  await field(page, "Players").fill("7");
  await button(page, "Share").click();
  await expect(field(page, "Link")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/odds\/./);
  await expect(field(page, "Players")).toHaveValue("7");
});

test("nothing moves under a finger", async ({ page }) => {
  await open(page, "hand");
  const clear = button(page, "Clear").first();
  await button(page, "Put back K of spades").dblclick();
  const before = await clear.boundingBox();
  await expect(command(page)).toContainText("--holding Ah,7d,10c,Qh");
  await reach(page, "done");
  expect((await clear.boundingBox())?.y).toBeCloseTo(before?.y ?? NaN, -0.5);
});

test("in an app's web view, a file is offered to copy", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "userAgent", { value: "Mobile/15E148 MicroMessenger/8.0" }),
  );
  await open(page, "odds", { rules: "classic", scenario: "roll" });
  await table(page, "types").getByRole("button", { name: /CSV/ }).click();
  await expect(page.getByRole("textbox", { name: "types.csv" })).toHaveValue(/DuiTang,720/);
  await expect(button(page, "Copy")).toBeVisible();
});
