import { readFileSync } from "node:fs";
import {
  button,
  changingAddress,
  expect,
  field,
  open,
  pick,
  reach,
  saved,
  sentence,
  sharedLink,
  table,
  test,
  unfold,
} from "./page";

test("a link and a reload restore the question, and Back undoes a field at a time", async ({
  page,
  context,
}) => {
  await open(page, "odds");
  await changingAddress(page, () => field(page, "Players").fill("1"));
  await changingAddress(page, () => field(page, "Players").press("2"));
  await changingAddress(page, () => field(page, "Turns").fill("100"));
  const link = await sharedLink(page);
  expect(page.url()).toBe(link);

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.locator(".command")).toContainText("--players 12 --turns 100");

  await page.reload();
  await expect(field(page, "Turns")).toHaveValue("100");
  await page.goBack();
  await expect(field(page, "Turns")).toHaveValue("");
  await expect(field(page, "Players")).toHaveValue("12");
  await page.goBack();
  await expect(field(page, "Players")).toHaveValue("10");
});

test("tickets go into a link only on request, though a reload keeps them", async ({
  page,
  context,
}) => {
  const tickets = "Mum: 3 11 27 36 69 + 24";
  await open(page, "check");
  await field(page, "Tickets").fill(tickets);
  const friend = await context.newPage();
  await friend.goto(await sharedLink(page));
  await reach(friend, "blocked");
  await expect(field(friend, "Tickets")).toHaveValue("");

  await page.reload();
  await expect(field(page, "Tickets")).toHaveValue(tickets);
  await button(page, "Share").click();
  await field(page, "Put my tickets in the link").check();
  await expect(field(page, "Link")).toHaveValue(/#/);
  await friend.goto(await field(page, "Link").inputValue());
  await expect(field(friend, "Tickets")).toHaveValue(tickets);
});

test("a rule file is saved, opened, and travels in a link", async ({ page, context }) => {
  await open(page, "odds", { rules: "classic", scenario: "roll", "set.two-triples": "true" });
  await unfold(page, "House rules");
  const text = await saved(button(page, "Save these rules"));
  expect(text).toContain("two-triples = true");

  await field(page, "Rules").selectOption("judge");
  await expect(table(page, "types")).not.toContainText("920");
  await pick(button(page, "Open a rule file"), "ours.toml", Buffer.from(text));
  await expect(field(page, "Two triples are a DuiTang")).toBeChecked();
  const friend = await context.newPage();
  await friend.goto(await sharedLink(page));
  await expect(table(friend, "types")).toContainText("920");
});

test("a link that is cut, altered or from a later version gets a message", async ({ page }) => {
  await open(page, "odds", { rules: "classic", scenario: "roll" });
  const link = page.url();
  const altered = link.slice(0, -12) + (link.at(-12) === "A" ? "B" : "A") + link.slice(-11);
  for (const [address, message] of [
    [link.slice(0, -3), "damaged"],
    [link.replace("#1/", "#2/"), "newer version"],
    [altered, "damaged"],
    [link.replace("odds", "od"), "damaged"],
  ] as const) {
    await page.goto("#1/worth");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(sentence(page)).toBeVisible();
  }
});

// Add to this file, but never change its links: people hold ones like them.
test("links of version 1 keep opening", async ({ page }) => {
  const links = JSON.parse(readFileSync("tests/links-1.json", "utf8")) as Record<string, string[]>;
  for (const [link, expected] of Object.entries(links)) {
    await page.goto(link);
    for (const text of expected) await expect(page.locator(".details")).toContainText(text);
  }
});
