// Exact work, shared among workers in passes. The engine decides what is worth sharing.
import { Dismissed, type Remote } from "./remote";

/**
 * Takes `holder` through a task. If that turns out to be long, it is joined by the helpers that
 * `hire` gives, which must be ready for the same task. Emptying that list ends the work.
 */
export async function together(
  task: "begin" | "compare",
  holder: Remote,
  hire: (count: number) => Promise<Remote[]>,
): Promise<void> {
  const size = navigator.hardwareConcurrency;
  if (!(await holder.call("pass", task, 0, size > 1 ? 0 : 1, []))) return;
  const helpers = await hire(size - 1);
  for (let shares: Uint8Array[] = []; ;) {
    if (helpers.length === 0) throw new Dismissed();
    const passes = [holder, ...helpers].map((hand, seat) =>
      hand.call("pass", task, seat, size, shares),
    );
    const everyShare = Promise.all(passes);
    // Only the holder's last pass is of any use, so the helpers' may be cut short.
    everyShare.catch(() => undefined);
    if (!(await passes[0])) return;
    shares = (await everyShare).filter((share) => !!share);
  }
}
