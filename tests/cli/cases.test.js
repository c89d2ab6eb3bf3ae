import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { root } from "../support/build.js";
import { asalto } from "../support/command.js";
import { caseFiles, readCases } from "../support/replay.js";

describe.each(caseFiles)("%s", (name) => {
  it.each(["en", "es"])("passes, and is worded in %s", (LC_ALL) => {
    const { status, stdout, stderr } = asalto(["replay", join(root, "tests", "cases", name)], { env: { LC_ALL } });
    const { length } = readCases(name).cases;
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(new RegExp(`: ${length} (of|de) ${length}\\.\\n$`));
    expect(/\{\w+\}/.exec(stdout)?.[0]).toBeUndefined();
  });
});
