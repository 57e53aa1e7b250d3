import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

test("the whole page is under 1.5 MB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  const sizes = files.map((it) => gzipSync(readFileSync(join(it.parentPath, it.name))).length);
  expect(files.filter((it) => it.name.endsWith(".wasm"))).toHaveLength(1);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(1_500_000);
});
