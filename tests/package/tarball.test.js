import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { dist, root, scratchFolder } from "../support/build.js";
import { asalto, practice } from "../support/command.js";

/** Installs what `npm pack` ships, outside the checkout and with no dependency. Gives its command. */
function installPackage() {
  const [source, installed] = [scratchFolder(), scratchFolder()];
  // Without its scripts, packing doesn't rebuild what other tests are reading.
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  for (const name of ["bin", "scripts", ".gitignore"])
    cpSync(join(root, name), join(source, name), { recursive: true });
  cpSync(dist, join(source, "dist"), { recursive: true });
  const npm = (args, cwd) => execSync(`npm ${args}`, { cwd, encoding: "utf8" });
  const [{ filename }] = JSON.parse(npm("pack --json", source));
  writeFileSync(join(installed, "package.json"), "{}");
  npm(`install --offline --no-audit "${join(source, filename)}"`, installed);
  expect(npm("exec --offline -- asalto --version", installed).trim()).toBe(manifest.version);
  return join(installed, "node_modules", manifest.name, manifest.bin.asalto);
}

it("replays, reads, installs and serves from the packed files alone", async () => {
  const bin = installPackage();
  expect(asalto(["replay", join(root, "tests", "cases", "cdg-core.yaml")], { bin }).status).toBe(0);

  const read = asalto(["read", join(root, "tests", "stat-blocks", "d6-clean.txt"), "--json"], { bin });
  expect(JSON.parse(read.stdout)).toMatchObject([{ ruleset: "d6", unread: [] }]);

  const foundry = scratchFolder();
  expect(asalto(["install", "--data-path", foundry], { bin }).status).toBe(0);
  expect(existsSync(join(foundry, "Data", "systems", "asalto", "asalto.js"))).toBe(true);

  const { url } = await practice(["--port", "0"], { bin });
  expect((await fetch(url)).status).toBe(200);
});
