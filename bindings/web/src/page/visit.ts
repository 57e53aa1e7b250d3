// What the page is showing, kept in step with the address and with Back.
import { useEffect, useRef, useState } from "preact/hooks";
import { longerThan, without, type Entries } from "../form/entries";
import { JOBS } from "../jobs";
import type { Job } from "../jobs/job";
import type { Language } from "../language";
import { readLink, writeLink } from "./link";

export interface Visit {
  job: Job;
  entries: Entries;
  /** Whether the entries are the page's own or the user's, and not from an address. */
  isAsked: boolean;
  sharesTickets: boolean;
  trouble?: "damaged" | "newer";
  /** The address that holds it, once that has been written. */
  hash?: string;
}

/** What a history entry keeps on this device, which includes all that its address leaves out. */
interface Kept {
  entries: Entries;
  sharesTickets: boolean;
}

/** Browsers limit both the size of history entries and how often they are written. */
const MAX_KEPT_BYTES = 1_000_000;
const PAUSE_MILLISECONDS = 300;

function keepable({ entries, sharesTickets }: Visit): Kept {
  return { entries: without(entries, longerThan(MAX_KEPT_BYTES, entries)), sharesTickets };
}

export function useVisit(language: Language) {
  const [visit, setVisit] = useState<Visit>();
  const drafts = useRef(new Map<Job, Visit>());
  /** The field whose edits the current history entry took, and that of the edit to be written. */
  const edits = useRef<{ written?: string; pending?: string }>({});
  const current = useRef(language);
  current.current = language;

  useEffect(() => {
    async function arrive() {
      const [hash, kept] = [location.hash, history.state as Kept | null];
      const link = hash ? await readLink(hash) : { job: JOBS[0].id };
      if (hash !== location.hash) return;
      const known = JOBS.find(({ id }) => id === link.job);
      const job = known ?? JOBS[0];
      const example = { values: job.example(current.current), attachments: {} };
      const fresh = { job, entries: example, isAsked: true, sharesTickets: false, hash };
      edits.current = {};
      if ("trouble" in link) setVisit({ ...fresh, trouble: link.trouble });
      else if (!known) setVisit({ ...fresh, trouble: "damaged" });
      else if (link.entries) {
        const sharesTickets = !!(link.entries.values.tickets || link.entries.attachments.tickets);
        setVisit({ ...fresh, entries: link.entries, sharesTickets, ...kept, isAsked: false });
      } else {
        // Going to a job by its tab takes up what was last entered there.
        const draft = kept ? undefined : drafts.current.get(job);
        setVisit(draft ? { ...draft, isAsked: false, hash: undefined } : fresh);
        history.replaceState(keepable(fresh), "");
      }
    }
    const listener = () => void arrive();
    listener();
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);

  useEffect(() => {
    if (visit && !visit.trouble) drafts.current.set(visit.job, visit);
    if (!visit || visit.hash !== undefined) return;
    const from = location.hash;
    let isWanted = true;
    const write = async () => {
      const hash = await writeLink(
        visit.job.id,
        visit.entries,
        visit.sharesTickets ? [] : ["tickets"],
      );
      if (!isWanted || from !== location.hash) return;
      // Back undoes one field at a time, however many keys were pressed in it.
      const { written, pending } = edits.current;
      history[pending && pending !== written ? "pushState" : "replaceState"](
        keepable(visit),
        "",
        hash,
      );
      edits.current = { written: pending };
      setVisit((latest) => (latest === visit ? { ...visit, hash } : latest));
    };

    const timer = setTimeout(() => void write(), PAUSE_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [visit]);

  const revise = (change: (visit: Visit) => Partial<Visit>) =>
    setVisit((old) => old && { ...old, ...change(old), trouble: undefined, hash: undefined });

  return {
    visit,
    edit: (field: string, change: (entries: Entries) => Entries) => {
      edits.current.pending = field;
      revise(({ entries }) => ({ entries: change(entries), isAsked: true }));
    },
    shareTickets: (sharesTickets: boolean) => revise(() => ({ sharesTickets })),
  };
}
