// WebKitGTK, which Playwright cannot drive, against Chromium. It is spoken to in plain WebDriver.
import { spawn, type ChildProcess } from "node:child_process";
import { writeFileSync } from "node:fs";
import { writeLink } from "../src/page/link";
import { expect, JOBS, open, test } from "./page";

const PORT = 4184;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const SIMULATED = { method: "simulate", trials: "5e7", seed: "7" };
const QUESTIONS = [
  ...JOBS.filter((job) => !["rolls", "deals", "audit"].includes(job)).map((job) => [job] as const),
  ["audit", { rules: "ssq", seed: "7", trials: "2000" }],
  ["odds", { rules: "classic", scenario: "roll", ...SIMULATED }],
  ["hand", { rules: "niuniu", scenario: "hand", ...SIMULATED }],
  ["worth", { rules: "powerball", ...SIMULATED }],
] as const;

let driver: ChildProcess | undefined;
let session = "";

async function send<T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
  const address = `http://127.0.0.1:${PORT}/session${session}${path}`;
  const reply = await fetch(address, { method, body: JSON.stringify(body) });
  const { value } = (await reply.json()) as { value: T };
  if (!reply.ok) throw new Error(JSON.stringify(value));
  return value;
}

const run = <T>(script: string) =>
  send<T>("/execute/sync", { script: `return ${script}`, args: [] });
const state = () => run(`document.querySelector(".headline")?.dataset.state`);
const textOf = (selector: string) => `document.querySelector("${selector}")?.textContent`;

async function act(xpath: string, action: "click" | "value", text?: string) {
  const found = await send<Record<string, string>>("/element", { using: "xpath", value: xpath });
  await send(`/element/${found[ELEMENT]}/${action}`, { text });
}

async function go(address: string) {
  await send("/url", { url: "about:blank" });
  await send("/url", { url: address });
}

test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  const env = { ...process.env, LANGUAGE: "en_GB", LC_ALL: "C.UTF-8" };
  driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${PORT}`], {
    detached: true,
    env,
    stdio: "ignore",
  });
  await expect(async () => {
    session = `/${(await send<{ sessionId: string }>("", { capabilities: {} })).sessionId}`;
  }).toPass();
  await send("/timeouts", { implicit: 60_000 });
});

test.afterAll(async () => {
  await send("", undefined, "DELETE").finally(() => driver?.pid && process.kill(-driver.pid));
});

test("every job gives the tables that it gives in Chromium", async ({ page, baseURL }) => {
  test.slow();
  for (const [place, [job, values]] of QUESTIONS.entries()) {
    const link = values ? await writeLink(job, { values, attachments: {} }) : `#1/${job}`;
    await go(`${baseURL}${link}`);
    await expect.poll(state, job).toBe("done");
    const picture = Buffer.from(await send<string>("/screenshot"), "base64");
    writeFileSync(test.info().outputPath(`${place}-${job}.png`), picture);

    await page.goto("about:blank");
    await open(page, job, values);
    const tables = `[...document.querySelectorAll("[data-table]")].map((it) => it.textContent)`;
    expect(await run(tables), job).not.toEqual([]);
    expect(await run(tables), job).toEqual(await page.evaluate(tables));
  }
});

test("tickets are checked, outlast a reload, and Back closes a dialog", async ({ baseURL }) => {
  const field = (label: string) => `//*[@id=//label[.="${label}"]/@for]`;
  await go(`${baseURL}#1/check`);
  await act(field("Tickets"), "value", "Mum: 3 11 27 36 69 + 24");
  await act(field("Winning numbers"), "value", "3 11 27 36 62 + 24");
  await expect.poll(() => run(textOf(".sentence"))).toMatch(/^Mum .*50,000/);

  await act(`//button[.="Share"]`, "click");
  await expect.poll(() => run(textOf("dialog"))).toContain("Share this question");
  await run("history.back()");
  await expect.poll(() => run(textOf("dialog"))).toBeNull();
  await send("/refresh", {});
  await expect.poll(() => run(textOf(".sentence"))).toMatch(/^Mum .*50,000/);
});
