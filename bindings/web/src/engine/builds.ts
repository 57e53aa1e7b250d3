// The engine comes in two builds. The small one gives the first answer. The full one is fetched
// after that: it plays trials several times as fast, and reads workbooks.
// Both come as xz, which is a quarter smaller than gzip and needs nothing of the host.
import { XzReadableStream } from "xz-decompress";
import fullUrl from "../../target/glue/full.wasm.xz?url";
import smallUrl from "../../target/glue/small.wasm.xz?url";

/** A part of the page did not arrive. */
export class Unreachable extends Error {}

export class Build {
  isLoaded = false;
  #module?: Promise<WebAssembly.Module>;

  constructor(
    readonly name: "small" | "full",
    private readonly url: string,
  ) {}

  /** A failure is forgotten, so that the next call tries again. */
  load(): Promise<WebAssembly.Module> {
    return (this.#module ??= this.#compile().catch((error: unknown) => {
      this.#module = undefined;
      throw error;
    }));
  }

  async #compile(): Promise<WebAssembly.Module> {
    // A host's error page, or a hotel's page for signing in, does not unpack either.
    const bytes = await fetch(this.url)
      .then(({ body }) => new Response(body && new XzReadableStream(body)).arrayBuffer())
      .catch(() => Promise.reject(new Unreachable()));
    const module = await WebAssembly.compile(bytes);
    this.isLoaded = true;
    return module;
  }
}

export const SMALL = new Build("small", smallUrl);
export const FULL = new Build("full", fullUrl);
