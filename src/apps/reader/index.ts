export const openReader = async (): Promise<unknown> => (await import("./window")).ReaderWindow.open();
