export function registerLinks(): void {}
export const openRules = (): Promise<unknown> => Promise.resolve();
