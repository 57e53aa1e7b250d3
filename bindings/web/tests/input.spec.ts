import { readFileSync } from "node:fs";
import { button, expect, field, give, open, pick, reach, shell, table, test, unfold } from "./page";

const CHECK = { rules: "powerball", against: "draw", draw: "3 11 27 36 62 + 24" };

for (const how of ["drop", "paste"] as const) {
  test(`a file is taken by ${how}, and what was typed comes back without it`, async ({ page }) => {
    await open(page, "check", { ...CHECK, tickets: "Dad: 1 2 3 4 5 + 6" });
    await give(field(page, "Tickets"), how, "Mum: 3 11 27 36 69 + 24");
    await expect(table(page, "tickets")).toContainText("Mum");
    await button(page, "Remove").click();
    await expect(table(page, "tickets")).toContainText("Dad");
  });
}

test("a file that is dropped beside its field is taken too", async ({ page }) => {
  await open(page, "check", CHECK);
  await give(page.locator("h1"), "drop", "Mum: 3 11 27 36 69 + 24");
  await expect(table(page, "tickets")).toContainText("Mum");
});

test("a picked file may be in another encoding, or a workbook", async ({ page }) => {
  await open(page, "check", CHECK);
  const utf16 = Buffer.from("\ufeff妈妈: 3 11 27 36 69 + 24\n", "utf16le");
  await pick(button(page, "Open a file"), "slip.txt", utf16);
  await expect(table(page, "tickets")).toContainText("妈妈");
  await pick(button(page, "Open a file"), "slip.xlsx", readFileSync("tests/slip.xlsx"));
  await expect(table(page, "tickets")).toContainText("Syndicate");
});

test("an error in a text is beside it, names the line, and loses nothing", async ({ page }) => {
  const typed = "1 2 3 4 5 + 6\n1 2 3 4 99 + 6\n";
  await open(page, "check", CHECK);
  await field(page, "Tickets").fill(typed);
  await expect(field(page, "Tickets")).toHaveAccessibleDescription(/^Tickets, line 2: .*99/);
  await expect(field(page, "Tickets")).toHaveValue(typed);
  await button(page, "Go to line 2").click();
  await page.keyboard.type("7 8 9 10 11 + 6");
  await reach(page, "done");
});

test("an error in one key of the rules is beside that key", async ({ page }) => {
  await open(page, "odds");
  await unfold(page, "Prizes on the table");
  await field(page, "SiJin").fill("9");
  await field(page, "ErJu").fill("lots");
  await expect(field(page, "ErJu")).toHaveAccessibleDescription(/“ErJu”.*lots/);
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(1);
  await field(page, "ErJu").fill("20");
  await field(page, "Players").fill("0");
  await expect(field(page, "Players")).toHaveAccessibleDescription(/1.*1,000,000/);
});

test("a bad rule file is blamed by its line", async ({ page }) => {
  await open(page, "pay-table");
  const text = 'format = 1\nextends = "niuniu"\nrake = 5\n';
  const opening = button(page, "Open a rule file").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opening]);
  await chooser.setFiles({ name: "ours.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.locator("form").getByRole("alert")).toContainText("ours.toml, line 3");
});

test("markup in a file or a link stays text", async ({ page }) => {
  const markup = "<b class=planted>x</b>";
  const rules = shell("oddsmith rules lottery powerball").replace(
    'match = ["5+0"]',
    `$&\nname = "${markup}"`,
  );
  await open(page, "check", { ...CHECK, tickets: `${markup}: 3 11 27 36 69 + 24` });
  await expect(table(page, "tickets")).toContainText(markup);
  await expect(page.locator(".planted")).toHaveCount(0);

  await page.getByRole("link", { name: "Real value" }).click();
  await expect(field(page, "Jackpot")).toBeVisible();
  await pick(button(page, "Open a rule file"), "ours.toml", Buffer.from(rules));
  await expect(table(page, "tiers")).toContainText(markup);
  await expect(page.locator(".planted")).toHaveCount(0);
});
