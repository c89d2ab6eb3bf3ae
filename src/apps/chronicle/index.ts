export function greet(): void {}
export const openChronicle = (_card?: string): Promise<unknown> => Promise.resolve();
export const openDigest = (): Promise<unknown> => Promise.resolve();
