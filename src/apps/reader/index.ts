export const openReader = async (): Promise<unknown> => (await import("./reader")).ReaderWindow.open();
