import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Writes the service worker, with the list of files that it is to keep. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_, bundle) {
      const page = bundle["index.html"];
      const files = ["./", ...Object.keys(bundle).filter((name) => name !== "index.html")];
      const hash = createHash("sha256").update(files.join());
      const id = hash.update(page?.type === "asset" ? page.source : "").digest("hex");
      const source = `const RELEASE = ${JSON.stringify({ id, files })};\n`;
      this.emitFile({
        type: "asset",
        fileName: "offline.js",
        source: source + readFileSync("src/offline.js", "utf8"),
      });
    },
  };
}

export default defineConfig({
  base: "./",
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    // For older browsers `light-dark()` is rewritten to follow the system, which defeats the switch.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
  },
  plugins: [offline()],
});
