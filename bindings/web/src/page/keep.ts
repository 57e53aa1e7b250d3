import { useEffect } from "preact/hooks";

/** Keeps the page for use offline. That downloads all of it, so it waits for the first answer. */
export function useKeptOffline(hasAnswered: boolean): void {
  useEffect(() => {
    if (hasAnswered && import.meta.env.PROD && "serviceWorker" in navigator) {
      void navigator.serviceWorker.register("offline.js");
    }
  }, [hasAnswered]);
}
