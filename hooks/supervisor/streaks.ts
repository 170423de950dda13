import { clip, type Event, type Store } from "wazir-hooks";
import { callFingerprint } from "../shared/same-call.ts";

export interface Streak {
  /** From `callKey`. */
  call: string;
  /** The call, for people. */
  what: string;
  count: number;
}

const STREAKS = "streaks";
const MAX_STREAKS = 20;

export const callKey = (event: Event): string => `${event.agent?.id ?? ""} ${callFingerprint(event)}`;

export const streaksIn = (store: Store): Streak[] => store.get<Streak[]>(STREAKS) ?? [];

export function countFailure(store: Store, event: Event): Streak {
  const what = clip(event.shell ?? `${event.tool?.name} ${JSON.stringify(event.input)}`, 300);
  const streak = { call: callKey(event), what, count: 1 };
  store.update<Streak[]>(STREAKS, (streaks = []) => {
    streak.count += streaks.find(({ call }) => call === streak.call)?.count ?? 0;
    return [streak, ...streaks.filter(({ call }) => call !== streak.call)].slice(0, MAX_STREAKS);
  });
  return streak;
}

export function endStreak(store: Store, event: Event): void {
  const streaks = streaksIn(store);
  // Most calls find none, and need neither a key nor a lock.
  if (streaks.length === 0) return;
  const ended = callKey(event);
  if (!streaks.some(({ call }) => call === ended)) return;
  store.update<Streak[]>(STREAKS, (all = []) => all.filter(({ call }) => call !== ended));
}

export function endAllStreaks(store: Store): void {
  store.set(STREAKS, undefined);
}
