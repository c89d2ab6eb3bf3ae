import { reporting } from "../../platform/notices";

/** Call at `ready`, once the ledger is open. */
export const greet = () => reporting(import("./visits").then(({ arrive }) => arrive()));

export const openChronicle = (card?: string): Promise<unknown> =>
  import("./chronicle").then(({ showChronicle }) => showChronicle(card));

export const openDigest = (): Promise<unknown> =>
  import("./digest").then(({ showDigest }) => showDigest({ evenIfEmpty: true }));
