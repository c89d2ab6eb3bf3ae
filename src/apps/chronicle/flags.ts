interface Flagged {
  getFlag(scope: string, key: string): unknown;
  setFlag(scope: string, key: string, value: unknown): Promise<unknown>;
}

const me = () => game.user as unknown as Flagged;

export const recall = (key: string) => me().getFlag("asalto", key);

export const remember = (key: string, value: unknown) => me().setFlag("asalto", key, value);
