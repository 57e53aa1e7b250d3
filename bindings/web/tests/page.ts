// What the tests do with the page.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Status } from "../src/engine/inquiry";
import type { Values } from "../src/form/entries";
import { writeLink } from "../src/page/link";

export { expect };

/** Also fails on any uncaught error, or any request that leaves the page's own folder. */
export const test = base.extend({
  context: async ({ context, baseURL }, provide) => {
    const mishaps: string[] = [];
    context.on("weberror", (error) => mishaps.push(String(error.error())));
    context.on("request", (request) => {
      if (!request.url().startsWith(String(baseURL))) mishaps.push(request.url());
    });
    await provide(context);
    // Firefox logs this even where the page catches it.
    expect(mishaps.filter((it) => !it.includes("data from the ReadableStream"))).toEqual([]);
  },
});

export const JOBS = [
  "plan",
  "odds",
  "rolls",
  "hand",
  "pay-table",
  "match",
  "deals",
  "check",
  "worth",
  "wheel",
  "audit",
  "judge",
];

export const headline = (page: Page) => page.locator(".headline");
export const tab = (page: Page, name: string) =>
  page.locator("nav").getByRole("link", { name, exact: true }).click();
export const command = (page: Page) => page.locator(".command");
export const sentence = (page: Page) => page.locator(".sentence");
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const unfold = (page: Page, title: string) =>
  page.locator("summary", { hasText: title }).click();
export const unfoldAll = (page: Page) =>
  page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });
export const table = (page: Page, name: string) => page.locator(`[data-table="${name}"]`);

export async function reach(page: Page, state: Status["state"] | "blocked") {
  await expect(headline(page)).toHaveAttribute("data-state", state);
}

export async function visit(page: Page, job: string, values?: Values) {
  await page.goto(values ? await writeLink(job, { values, attachments: {} }) : `#1/${job}`);
}

/** Opens a job, and waits for its answer. */
export async function open(page: Page, job: string, values?: Values) {
  await visit(page, job, values);
  await reach(page, "done");
}

/** Waits for a link's answer, which on a busy machine may first run out of its time. */
export async function finish(page: Page) {
  await expect(headline(page)).toHaveAttribute("data-state", /done|blocked|waiting/);
  if ((await headline(page).getAttribute("data-state")) === "waiting") {
    await headline(page).getByRole("button").click();
  }
  await expect(headline(page)).toHaveAttribute("data-state", /done|blocked/);
}

export const withCores = (page: Page, value: number) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
    value,
  );

/** The address, once it holds all that has been entered. */
export async function sharedLink(page: Page): Promise<string> {
  await button(page, "Share").click();
  await expect(field(page, "Link")).toHaveValue(/#/);
  const link = await field(page, "Link").inputValue();
  await button(page, "Close").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  return link;
}

/** Waits until the address is no longer `before`. */
export async function changingAddress(page: Page, edit: () => Promise<void>) {
  const before = page.url();
  await edit();
  await expect(page).not.toHaveURL(before);
}

/** Drops or pastes a file. */
export async function give(target: Locator, how: "drop" | "paste", text: string) {
  await target.evaluate(
    (element, [how, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "slip.txt"));
      const event = new (how === "drop" ? DragEvent : ClipboardEvent)(how, { bubbles: true });
      const holder = how === "drop" ? "dataTransfer" : "clipboardData";
      element.dispatchEvent(Object.defineProperty(event, holder, { value: data }));
    },
    [how, text] as const,
  );
}

/** The text of the file that arrives. Playwright hears of no download in Firefox, so it is sought. */
export async function saved(trigger: Locator): Promise<string> {
  const folder = test.info().project.use.launchOptions?.downloadsPath ?? "";
  mkdirSync(folder, { recursive: true });
  const listed = () => readdirSync(folder).map((name) => join(folder, name));
  const before = listed();
  await trigger.click();
  let text = "";
  await expect(() => {
    const files = listed().filter((name) => !before.includes(name));
    expect(files).toEqual([expect.not.stringMatching(/\.(part|crdownload)$/)]);
    expect((text = readFileSync(files[0] ?? "", "utf8"))).not.toBe("");
  }).toPass({ timeout: 60_000 });
  return text;
}

export const csv = (page: Page, name: string) =>
  saved(table(page, name).getByRole("button", { name: /CSV/ }));

/** Gives a file to the picker that `opener` opens. */
export const pick = (opener: Locator, name: string, buffer: Buffer) =>
  opener.locator("xpath=../../input").setInputFiles({ name, mimeType: "text/plain", buffer });

/** Runs a command line. `oddsmith` has to be on the PATH. */
export const shell = (command: string, cwd?: string) =>
  execFileSync("sh", ["-c", command], { cwd, encoding: "utf8", stdio: "pipe" });
