// One question at work: a worker holds it, and others help with its trials or its exact work.
import type { Language } from "../language";
import { together } from "./crew";
import { Dismissed, faultOf, Remote } from "./remote";
import type { Fault, Request, View } from "./types";

/** Work that nobody has asked for by hand waits once it is past either of these. */
const UNASKED = { chunks: 200, milliseconds: 10_000 };
const BATCH_MILLISECONDS = 40;
/** Figures change less and less, so redraws take ever less time from the trials. */
const REDRAW_MILLISECONDS = { first: 250, last: 1500 };

export interface Status {
  state: "working" | "done" | "stopped" | "waiting" | "failed";
  view?: View;
  fault?: Fault;
  progress?: Progress;
}

export interface Progress {
  done: number;
  planned: number;
  perSecond: number;
}

const sleep = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

export class Inquiry {
  readonly #seed = freshSeed();
  #needsFull: boolean;
  #holder?: Remote;
  #helpers: Remote[] = [];
  #progress?: Progress;
  #status: Status = { state: "working" };

  constructor(
    readonly request: Request,
    private language: Language,
    private listener: ((status: Status) => void) | undefined,
  ) {
    // These are so much slower in the small build that the full one is worth waiting for.
    const { ask, scenario } = request.question;
    this.#needsFull = ask === "simulate" || scenario === "bidding";
    this.#holder = Remote.hire(this.#needsFull);
  }

  /** Whether it has shown trials, which would take time to play again. */
  get hasTrials(): boolean {
    return !!(this.#holder && this.#status.view && this.#progress);
  }

  /** Tells a new listener how it stands, and all that follows. */
  reportTo(listener: (status: Status) => void): void {
    this.listener = listener;
    this.#update({});
  }

  /** Unless `isAsked`, as when it came in a link, a long job ends up "waiting". */
  start(isAsked: boolean): void {
    const timer = isAsked
      ? undefined
      : setTimeout(() => this.#halt("waiting"), UNASKED.milliseconds);
    this.#attempt(this.#answer(isAsked).finally(() => clearTimeout(timer)));
  }

  /** Stops the work. A simulation keeps the trials that it has. */
  stop(): void {
    if (this.#status.state === "working") this.#halt("stopped");
  }

  speak(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    if (this.#status.view) this.#attempt(this.#show());
  }

  csv(table: string) {
    return this.#held().call("csv", table);
  }

  /** Stops the work and tells no more of it, but can still give the tables that it has shown. */
  retire(): void {
    this.listener = undefined;
    this.#dismissHelpers();
    if (!this.#status.view) this.close();
  }

  close(): void {
    this.#dismissHelpers();
    this.#holder?.dismiss();
    this.#holder = undefined;
  }

  async #answer(isAsked: boolean): Promise<void> {
    const run = await this.#begin();
    if (run && !isAsked && run.chunks > UNASKED.chunks) {
      this.#halt("waiting");
      return;
    }
    if (run) {
      await this.#simulate(run.trials, Math.min(run.chunks, navigator.hardwareConcurrency));
      await together("compare", this.#held(), (count) => this.#hirePlayers(count));
      this.#dismissHelpers();
    }
    await this.#show();
    this.#update({ state: "done" });
  }

  async #begin() {
    const begin = async () => {
      await this.#held().call("open", this.request, this.#seed);
      await together("begin", this.#held(), (count) => this.#hire(count));
      this.#dismissHelpers();
      return this.#held().call("extent");
    };
    return begin().catch((error: unknown) => {
      if (faultOf(error).kind !== "workbook-not-built") throw error;
      this.#held().dismiss();
      this.#holder = Remote.hire((this.#needsFull = true));
      return begin();
    });
  }

  /** Helpers that have the question, in a list that is emptied when they are dismissed. */
  async #hire(count: number): Promise<Remote[]> {
    if (!this.listener || this.#status.state !== "working") throw new Dismissed();
    this.#helpers = Array.from({ length: count }, () => Remote.hire(this.#needsFull));
    await Promise.all(this.#helpers.map((it) => it.call("open", this.request, this.#seed)));
    return this.#helpers;
  }

  /** Helpers that have begun the same run. */
  async #hirePlayers(count: number): Promise<Remote[]> {
    const players = await this.#hire(count);
    await Promise.all(players.map((it) => it.call("pass", "begin", 0, 1, [])));
    return players;
  }

  async #simulate(planned: number, cores: number): Promise<void> {
    const players = await this.#hirePlayers(cores);
    const start = performance.now();
    const count = (done: number) => {
      this.#progress = { done, planned, perSecond: (1000 * done) / (performance.now() - start) };
    };
    this.#attempt(this.#keepShowing());
    // Two relays each, so that a player has its next batch before it has finished the last.
    await Promise.all([...players, ...players].map((it) => this.#relay(it, count)));
    this.#dismissHelpers();
  }

  async #relay(player: Remote, count: (done: number) => void): Promise<void> {
    for (let size = 1, chunks; (chunks = await this.#held().call("chunks", size));) {
      if (!this.#helpers.includes(player)) throw new Dismissed();
      const { tallies, milliseconds } = await player.call("play", chunks);
      count(await this.#held().call("record", tallies));
      size = Math.ceil(size * Math.min(2, BATCH_MILLISECONDS / milliseconds));
    }
  }

  async #keepShowing(): Promise<void> {
    for (let pause = REDRAW_MILLISECONDS.first; this.#helpers.length > 0;) {
      await sleep(pause);
      const start = performance.now();
      if (this.#progress?.done && this.#status.state === "working") await this.#show();
      const cost = performance.now() - start;
      pause = Math.max(Math.min(1.5 * pause, REDRAW_MILLISECONDS.last), 10 * cost);
    }
  }

  async #show(): Promise<void> {
    const view = await this.#held().call("view", this.language);
    this.#update({ view, progress: this.#progress });
  }

  #halt(state: "stopped" | "waiting"): void {
    this.#dismissHelpers();
    this.#update({ state });
    if (this.#progress?.done) this.#attempt(this.#show());
    else this.close();
  }

  #dismissHelpers(): void {
    for (const helper of this.#helpers.splice(0)) helper.dismiss();
  }

  #held(): Remote {
    if (!this.#holder) throw new Dismissed();
    return this.#holder;
  }

  #attempt(work: Promise<void>): void {
    work.catch((error: unknown) => {
      if (error instanceof Dismissed) return;
      this.close();
      this.#update({ state: "failed", fault: faultOf(error), view: undefined });
    });
  }

  #update(change: Partial<Status>): void {
    this.#status = { ...this.#status, ...change };
    this.listener?.(this.#status);
  }
}
