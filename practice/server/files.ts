import { readFile, realpath } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";

const TEXT = "text/plain; charset=utf-8";
const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export function respond(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  extension = "",
  cache = "no-cache",
): void {
  response.writeHead(status, {
    "Content-Type": MEDIA_TYPES[extension] ?? TEXT,
    "Cache-Control": cache,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
  });
  response.end(body);
}

/** Serves a file only if its real path lies inside the folder. */
export async function serveFile(response: ServerResponse, folder: string, path: string, cache?: string): Promise<void> {
  try {
    const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, decodeURIComponent(path)))]);
    if (file.startsWith(root + sep)) return respond(response, 200, await readFile(file), extname(file), cache);
  } catch {
    // A missing file, a folder and a malformed address all get the same answer.
  }
  respond(response, 404, "Not found");
}
