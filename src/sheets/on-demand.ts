import type * as Contents from "./contents";

/** Foundry needs the sheets' classes at start, but what fills them loads when the first one opens. */
export let contents: typeof Contents;

export const loadContents = async () => void (contents = await import("./contents"));
