import { startPractice } from "../../practice/server/index.ts";

/** For each port that this process has used, the system whose files a browser may remember from it. */
const served = new Map();
const busy = new Set();

/** Starts a table whose files may be cached. It takes an earlier table's port, since a cache goes by address. */
export async function startCachedPractice(options) {
  const isFree = (port) => served.get(port) === options.systemDir && !busy.has(port);
  const start = (port) => startPractice({ ...options, port, cache: "max-age=86400, immutable" });
  const server = await start([...served.keys()].find(isFree) ?? 0).catch((error) => {
    if (error.code === "EADDRINUSE") return start(0);
    throw error;
  });
  const port = Number(new URL(server.url).port);
  if (served.has(port) && served.get(port) !== options.systemDir) {
    await server.close();
    return startCachedPractice(options);
  }
  served.set(port, options.systemDir);
  busy.add(port);
  const { close } = server;
  return Object.assign(server, { close: () => close().then(() => void busy.delete(port)) });
}
