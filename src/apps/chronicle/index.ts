import { arrive } from "./visits";

/** Call at `ready`, once the ledger is open. */
export async function greet(): Promise<void> {
  if (await arrive()) await (await import("./digest")).showDigest({ evenIfEmpty: false });
}

export const openDigest = async (): Promise<unknown> => (await import("./digest")).showDigest({ evenIfEmpty: true });
