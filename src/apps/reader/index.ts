export const openReader = (): Promise<unknown> => Promise.resolve();
