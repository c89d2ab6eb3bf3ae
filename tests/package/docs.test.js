import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/build.js";

const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((path) => `/${folder}/${path.replaceAll(sep, "/")}`);

const files = ["cli", "practice", "scripts", "src", "tests"].flatMap(filesIn);

/** The contributors' page has its reader write these. */
const EXAMPLES = ["actions/trip.ts", "dazzle/conditions.ts"];

test.each(["concepts", "contributing", "referee", "replay", "upgrades"])(
  "%s.md names only files that exist",
  (page) => {
    const text = readFileSync(join(root, "docs", `${page}.md`), "utf8");
    const named = [...text.matchAll(/`(?:\.\.\/)?([\w/.-]+\.(?:ts|test\.js))`/g)].map(([, path]) => path);
    expect(named).not.toEqual([]);
    expect(
      named.filter((path) => !EXAMPLES.includes(path) && !files.some((file) => file.endsWith(`/${path}`))),
    ).toEqual([]);
  },
);
