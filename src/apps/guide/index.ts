export function offerGuide(): void {}
export const openGuide = (): Promise<unknown> => Promise.resolve();
