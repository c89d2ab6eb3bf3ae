import { i18n, type I18nText } from "../state/text";

/**
 * - `forbidden`: the rules say no, and the GM may say yes.
 * - `impossible`: there is nothing to do it with or to.
 * - `malformed`: the request itself makes no sense.
 */
export type RefusalKind = "forbidden" | "impossible" | "malformed";

/** Why the rules or the referee will not do something. */
export interface Refusal {
  kind: RefusalKind;
  reason: I18nText;
}

/** Carries a refusal out of the rules, to `catchRefusal`. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason.key);
  }
}

/** Refuses in a way that not even the GM can allow. */
export function impossible(key: string, params?: I18nText["params"]): never {
  throw new Refused({ kind: "impossible", reason: i18n(key, params) });
}

/** Refuses a request that makes no sense. */
export function malformed(key: string, params?: I18nText["params"]): never {
  throw new Refused({ kind: "malformed", reason: i18n(key, params) });
}

/** Runs rules code, and gives a refusal back as data. */
export function catchRefusal<T>(work: () => T): T | { refusal: Refusal } {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
