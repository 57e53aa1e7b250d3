// One instance of the engine, which holds one piece of work at a time.
import * as usual from "../../target/glue/engine";
import * as withWorkbooks from "../../target/glue/engine-with-workbooks";
import workbooksUrl from "../../target/glue/engine-with-workbooks_bg.wasm?url";
import type { Language } from "../language";
import type { Fault, Files, Game, Request, Rulebook, View } from "./types";

/** Few visitors open a workbook, so the engine that reads them is fetched only once one does. */
let engine: Pick<typeof usual, "Folder" | "Work" | "rulebook"> = usual;
let held: usual.Work | undefined;

function work(): usual.Work {
  if (!held) throw new Error("no work has begun");
  return held;
}

function folder(files: Files): usual.Folder {
  const folder = new engine.Folder();
  for (const [name, bytes] of Object.entries(files)) folder.add(name, bytes);
  return folder;
}

const methods = {
  rulebook: (game: Game, { question, files }: Request) =>
    JSON.parse(engine.rulebook(game, JSON.stringify(question), folder(files))) as Rulebook,
  /** Gives the size of the simulation, if that is what the question needs. */
  begin({ question, files }: Request, freshSeed: number) {
    held?.free();
    held = undefined;
    held = new engine.Work(JSON.stringify(question), folder(files), freshSeed);
    const [trials, chunks] = held.extent() ?? [];
    return trials && chunks ? { trials, chunks } : undefined;
  },
  chunks: (count: number) => work().chunks(count),
  play(chunks: string) {
    const start = performance.now();
    return { tallies: work().play(chunks), milliseconds: performance.now() - start };
  },
  record: (tallies: string) => work().record(tallies),
  compare: () => work().compare(),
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

async function replyWithEitherEngine(call: Call): Promise<Reply> {
  const first = reply(call);
  if (!("fault" in first) || first.fault.kind !== "workbook-not-built") return first;
  const bytes = await (await fetch(workbooksUrl)).arrayBuffer();
  await withWorkbooks.default({ module_or_path: bytes });
  engine = withWorkbooks;
  return reply(call);
}

// The first message is the compiled engine. Each later one is a call, and they are answered in order.
onmessage = ({ data: compiled }: MessageEvent<WebAssembly.Module>) => {
  let queue: Promise<unknown> = usual.default({ module_or_path: compiled });
  onmessage = ({ data: call }: MessageEvent<Call>) => {
    queue = queue.then(async () => postMessage(await replyWithEitherEngine(call)));
    queue.catch((error: unknown) => postMessage({ crash: String(error) }));
  };
};
