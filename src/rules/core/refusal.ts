import { say, type Message } from "./words";

/**
 * - `forbidden`: the rules say no, and the GM may say yes.
 * - `impossible`: there is nothing to do it with or to.
 * - `malformed`: the request itself makes no sense.
 */
export type RefusalKind = "forbidden" | "impossible" | "malformed";

export interface Refusal {
  kind: RefusalKind;
  reason: Message;
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason.key);
  }
}

export function impossible(key: string, params?: Message["params"]): never {
  throw new Refused({ kind: "impossible", reason: say(key, params) });
}

export function malformed(key: string, params?: Message["params"]): never {
  throw new Refused({ kind: "malformed", reason: say(key, params) });
}

/** Runs rules code, and gives a refusal back as data. */
export function attempt<T>(work: () => T): T | { refusal: Refusal } {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
