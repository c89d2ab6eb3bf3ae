import { expect, it } from "vitest";
import { version } from "../../package.json";
import { asalto } from "../support/command.js";

it.each([[[]], [["--help"]], [["replay", "-h"]]])("%j prints the help", (args) => {
  expect(asalto(args)).toMatchObject({ status: 0, stdout: expect.stringContaining("asalto replay FILE [--json]") });
});

it("prints its version", () => expect(asalto(["--version"]).stdout).toBe(`${version}\n`));

it.each([
  [{ LC_ALL: "es_AR.UTF-8" }, "ARCHIVO"],
  [{ LC_ALL: "", LC_MESSAGES: "", LANG: "es" }, "ARCHIVO"],
  [{ LC_ALL: "C", LANG: "es_ES.UTF-8" }, "FILE"],
  [{ LC_ALL: "de_DE.UTF-8" }, "FILE"],
])("takes its language from %j", (env, word) => expect(asalto(["--help"], { env }).stdout).toContain(word));

it.each([
  [["fly"], "no command “fly”"],
  [["constructor"], "no command “constructor”"],
  [["replay"], "The file is missing"],
  [["replay", "a", "b"], "“b” is one argument too many"],
  [["replay", "a", "--yaml"], "no option --yaml"],
  [["replay", "a", "--json=no"], "--json takes no value"],
  [["replay", "no-such-file.yaml"], "no-such-file.yaml: there is no such file"],
  [["replay", "."], "it is a folder"],
  [["install", "--data-path"], "--data-path needs a value"],
  [["practice", "--data", "--port", "1"], "--data needs a value"],
  [["practice", "--port", "65536"], "from 0 to 65535, not “65536”"],
  [["practice", "--foundry", "12"], "13 or 14, not “12”"],
])("refuses %j", (args, message) => {
  expect(asalto(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
