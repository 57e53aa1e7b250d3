// The engine's results as state. Only the newest request can change it.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { LanguageContext } from "../language";
import { Inquiry, type Status } from "./inquiry";
import { faultOf, Remote } from "./remote";
import type { Fault, Game, Request, Rulebook } from "./types";

/** Lets a burst of typing pass. */
const PAUSE_MILLISECONDS = 120;

export async function fetchRulebook(game: Game, choice: Request): Promise<Rulebook> {
  const remote = Remote.hire();
  try {
    return await remote.call("rulebook", game, choice);
  } finally {
    remote.dismiss();
  }
}

/** The last good rulebook, which `isCurrent` once it is that of `choice`. */
export function useRulebook(game: Game, choice: Request) {
  const [state, setState] = useState<{ book?: Rulebook; fault?: Fault; choice?: Request }>({});
  useEffect(() => {
    let isWanted = true;
    fetchRulebook(game, choice).then(
      (book) => isWanted && setState({ book, choice }),
      (error: unknown) =>
        isWanted && setState(({ book }) => ({ book, choice, fault: faultOf(error) })),
    );
    return () => void (isWanted = false);
  }, [game, choice]);
  const fault = state.choice === choice ? state.fault : undefined;
  return { book: state.book, fault, isCurrent: state.choice === choice && !fault };
}

export interface Answer extends Status {
  /** The inquiry that `view` came from. While work goes on, it may be the one before. */
  source?: Inquiry;
  stop: () => void;
  /** Starts afresh, however long the job is. */
  restart: () => void;
}

/** Answers `request`. Unless it `isAsked` by hand, a long job waits to be restarted. */
export function useAnswer(request: Request | undefined, isAsked: boolean): Answer {
  const language = useContext(LanguageContext);
  const [shown, setShown] = useState<Status & { source?: Inquiry }>({ state: "working" });
  const [restarted, setRestarted] = useState<{ request?: Request }>({});
  const latest = useRef<Inquiry>(undefined);
  const terms = useRef({ language, isAsked });
  terms.current = { language, isAsked };

  useEffect(() => {
    if (!request) return;
    let inquiry: Inquiry | undefined;
    const begin = () => {
      inquiry = latest.current = new Inquiry(request, terms.current.language, (status) =>
        setShown({ ...status, source: inquiry }),
      );
      inquiry.start(terms.current.isAsked || restarted.request === request);
    };
    const timer = setTimeout(begin, latest.current ? PAUSE_MILLISECONDS : 0);
    return () => {
      clearTimeout(timer);
      inquiry?.retire();
      setShown(({ view, source }) => ({ state: "working", view, source }));
    };
  }, [request, restarted]);

  useEffect(() => latest.current?.speak(language), [language]);
  useEffect(() => () => shown.source?.close(), [shown.source]);

  const isOutdated = shown.source?.request !== request;
  return {
    ...shown,
    ...(isOutdated && { state: "working", fault: undefined, progress: undefined }),
    stop: () => latest.current?.stop(),
    restart: () => setRestarted({ request }),
  };
}
