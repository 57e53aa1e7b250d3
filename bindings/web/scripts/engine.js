// Builds the WebAssembly and its JavaScript into target/glue.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";

function fail(message) {
  console.error(message);
  process.exit(1);
}

function cargo(...words) {
  const { status } = spawnSync("cargo", [...words, "--locked", "--target-dir", "target"], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

const rustc = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
if (rustc.status !== 0) fail("The engine is written in Rust. Install it from https://rustup.rs");
if (!existsSync(rustc.stdout.toString().trim())) {
  fail(`Rust's WebAssembly target is missing. Get it with:\n\n    rustup target add ${TARGET}\n`);
}
cargo("build", "--package", "oddsmith-web", "--release", "--target", TARGET);
cargo("check", "--package", "oddsmith-web-glue");
