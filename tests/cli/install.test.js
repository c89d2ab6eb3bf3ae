import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { dist, scratchFolder } from "../support/build.js";
import { asalto } from "../support/command.js";

const USUAL = { win32: "AppData/Local", darwin: "Library/Application Support" }[process.platform] ?? ".local/share";
const OPTIONS = `${USUAL}/FoundryVTT/Config/options.json`;

const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

function folderWith(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function expectInstalled(result, folder) {
  const systems = join(folder, "Data", "systems");
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining(join(systems, "asalto")) });
  expect(readdirSync(systems)).toEqual(["asalto"]);
  expect(listing(join(systems, "asalto"))).toEqual(listing(join(dist, "system")));
}

it.each(["", "Data", "Data/systems"])("replaces an earlier install whole, given “%s” of the data folder", (below) => {
  const folder = folderWith({ "Data/systems/asalto/system.json": "{}", "Data/systems/asalto/stale.js": "" });
  expectInstalled(asalto(["install", "--data-path", join(folder, below)]), folder);
});

it("warns when the folder had no Data", () => {
  const folder = scratchFolder();
  const result = asalto(["install", "--data-path", folder]);
  expectInstalled(result, folder);
  expect(result.stderr).toContain("had no Data folder");
});

it("finds the usual folder", () => {
  const home = folderWith({ [OPTIONS]: '{"dataPath": null}' });
  expectInstalled(asalto(["install"], { home }), join(home, USUAL, "FoundryVTT"));
});

it("follows the dataPath of Foundry's options", () => {
  const dataPath = scratchFolder();
  const home = folderWith({ [OPTIONS]: `\ufeff${JSON.stringify({ port: 30000, dataPath })}` });
  expectInstalled(asalto(["install"], { home }), dataPath);
});

it.each([
  ["no Foundry", {}, "was not found"],
  ["broken options", { [OPTIONS]: "{" }, "Cannot make sense of"],
  ["a dataPath that is gone", { [OPTIONS]: '{"dataPath": "gone"}' }, "There is no folder"],
])("says how to name the folder, with %s", (_case, files, message) => {
  const { status, stderr } = asalto(["install"], { home: folderWith(files) });
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).toContain("--data-path");
});

it.each([
  [{ "Data/systems/asalto/notes.txt": "mine" }, "was left alone"],
  [{ "Data/systems/asalto/.git/HEAD": "mine", "Data/systems/asalto/system.json": "{}" }, "was left alone"],
  [{ "Data/systems": "mine" }, "a file where a folder should be"],
])("leaves %j as it is", (files, message) => {
  const folder = folderWith(files);
  const before = listing(folder);
  expect(asalto(["install", "--data-path", folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(listing(folder)).toEqual(before);
  expect(readFileSync(join(folder, Object.keys(files)[0]), "utf8")).toBe("mine");
});
