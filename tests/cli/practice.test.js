import { join } from "node:path";
import { expect, it } from "vitest";
import { root, scratchFolder } from "../support/build.js";
import { asalto, practice } from "../support/command.js";

it("serves the table, and saves it below the user's home", async () => {
  const home = scratchFolder();
  const { url, said } = await practice(["--port", "0", "--foundry", "14"], { home });
  expect((await fetch(url)).status).toBe(200);
  expect(said).toContain(home);
});

it("falls to a free port when the default one is busy", async () => {
  const first = await practice([]);
  const second = await practice([]);
  expect(second.url.port).not.toBe(first.url.port);
});

it("says so when a named port is busy", async () => {
  const { port } = (await practice(["--port", "0"])).url;
  expect(asalto(["practice", "--port", port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`using port ${port}`),
  });
});

it("won't share its folder with a table that is running", async () => {
  const folder = scratchFolder();
  await practice(["--port", "0", "--data", folder]);
  expect(asalto(["practice", "--port", "0", "--data", folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Another practice table"),
  });
});

it("says so when it can't save", () => {
  const result = asalto(["practice", "--data", join(root, "LICENSE")]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("Cannot save in") });
});
