// One instance of the engine, which holds one piece of work at a time.
import * as full from "../../target/glue/full";
import * as small from "../../target/glue/small";
import type { Language } from "../language";
import type { Fault, Files, Game, Request, Rulebook, Schema, View } from "./types";

const BUILDS = { small, full };

let engine: Pick<typeof small, "Folder" | "Work" | "rulebook" | "schema"> = small;
let held: small.Work | undefined;

function work(): small.Work {
  if (!held) throw new Error("no work has begun");
  return held;
}

function folder(files: Files): small.Folder {
  const folder = new engine.Folder();
  for (const [name, bytes] of Object.entries(files)) folder.add(name, bytes);
  return folder;
}

const methods = {
  schema: () => JSON.parse(engine.schema()) as Schema,
  rulebook: (game: Game, { question, files }: Request) =>
    JSON.parse(engine.rulebook(game, JSON.stringify(question), folder(files))) as Rulebook,
  open({ question, files }: Request, freshSeed: number) {
    held?.free();
    held = undefined;
    held = new engine.Work(JSON.stringify(question), folder(files), freshSeed);
  },
  /** Takes the crew's last shares, and gives its own next one, or nothing once the task is done. */
  pass(task: "begin" | "compare", seat: number, size: number, shares: Uint8Array[]) {
    for (const share of shares) work().receive(share);
    return work()[task](seat, size);
  },
  /** The size of the simulation, if that is what the question needs. */
  extent() {
    const [trials, chunks] = work().extent() ?? [];
    return trials && chunks ? { trials, chunks } : undefined;
  },
  chunks: (count: number) => work().chunks(count),
  play(chunks: string) {
    const start = performance.now();
    return { tallies: work().play(chunks), milliseconds: performance.now() - start };
  },
  record: (tallies: string) => work().record(tallies),
  view: (language: Language) => JSON.parse(work().view(language)) as View,
  csv: (table: string) => work().csv(table) as Uint8Array<ArrayBuffer>,
};

export type Methods = typeof methods;
export type Call = [method: keyof Methods, parameters: unknown[]];
export type Reply = { value: unknown } | { fault: Fault } | { crash: string };

function reply([method, parameters]: Call): Reply {
  try {
    return { value: (methods[method] as (...parameters: unknown[]) => unknown)(...parameters) };
  } catch (thrown) {
    return typeof thrown === "string"
      ? { fault: JSON.parse(thrown) as Fault }
      : { crash: String(thrown) };
  }
}

interface Start {
  name: keyof typeof BUILDS;
  module: WebAssembly.Module;
}

// The first message is the compiled engine. Each later one is a call, and they are answered in order.
onmessage = ({ data: { name, module } }: MessageEvent<Start>) => {
  engine = BUILDS[name];
  const ready = BUILDS[name].default({ module_or_path: module });
  onmessage = ({ data: call }: MessageEvent<Call>) => {
    ready.then(
      () => postMessage(reply(call)),
      (error: unknown) => postMessage({ crash: String(error) }),
    );
  };
};
