import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { dist, root, scratchFolder } from "../support/build.js";
import { asalto, practice } from "../support/command.js";

/** What `npm pack` ships, outside the checkout and with no dependency. Gives its command. */
function installPackage() {
  const [source, installed] = [scratchFolder(), scratchFolder()];
  // Without its scripts, packing doesn't rebuild what other tests are reading.
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  for (const name of ["bin", "scripts", ".gitignore"])
    cpSync(join(root, name), join(source, name), { recursive: true });
  cpSync(dist, join(source, "dist"), { recursive: true });
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json", { cwd: source, encoding: "utf8" }));
  for (const { path } of files) cpSync(join(source, path), join(installed, path));
  return join(installed, manifest.bin.asalto);
}

it("replays, installs and serves from the packed files alone", async () => {
  const bin = installPackage();
  expect(asalto(["replay", join(root, "tests", "cases", "cdg-core.yaml")], { bin }).status).toBe(0);

  const foundry = scratchFolder();
  expect(asalto(["install", "--data-path", foundry], { bin }).status).toBe(0);
  expect(existsSync(join(foundry, "Data", "systems", "asalto", "asalto.js"))).toBe(true);

  const { url } = await practice(["--port", "0"], { bin });
  expect((await fetch(url)).status).toBe(200);
});
