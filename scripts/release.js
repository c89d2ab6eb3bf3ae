import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { dist, root } from "./lib/paths.js";
import { installAndBuild } from "./lib/setup.js";

const USAGE = "npm run release -- [--url ADDRESS] [--out FOLDER] [--no-build]";
const [ZIP, MANIFEST] = ["asalto.zip", "system.json"];

function exitWithUsage(cause) {
  console.error(`${cause}\nUsage: ${USAGE}`);
  process.exit(2);
}

function readOptions() {
  const options = { url: { type: "string" }, out: { type: "string" }, "no-build": { type: "boolean" } };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return exitWithUsage(error.message);
  }
}

/** Where Foundry will look for updates, and for this version's zip. */
function releaseUrls(url, version) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  if (url !== undefined) {
    if (!/^https?:\/\/[^\s?#]+$/.test(url)) exitWithUsage(`“${url}” is not the http or https address of a folder.`);
    const folder = url.replace(/\/+$/, "");
    return { manifest: `${folder}/${MANIFEST}`, download: `${folder}/${ZIP}` };
  }
  if (!server || !repository) exitWithUsage("Foundry needs to know where the files will be published: give --url.");
  const releases = `${server}/${repository}/releases`;
  return { manifest: `${releases}/latest/download/${MANIFEST}`, download: `${releases}/download/v${version}/${ZIP}` };
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);

const options = readOptions();
const system = JSON.parse(readFileSync(join(root, MANIFEST), "utf8"));
const published = { ...system, ...releaseUrls(options.url, system.version) };
if (!options["no-build"]) installAndBuild(["system"]);

// Imported late, since a fresh clone has no dependencies until now.
const { zipSync } = await import("fflate");
const manifest = Buffer.from(`${JSON.stringify(published, null, 2)}\n`);
const out = resolve(options.out ?? join(root, "release"));
try {
  const zip = zipSync({ ...Object.fromEntries(filesIn(join(dist, "system"))), [MANIFEST]: manifest }, { level: 9 });
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, ZIP), zip);
  writeFileSync(join(out, MANIFEST), manifest);
} catch (error) {
  console.error(`The release could not be written: ${error.message}`);
  process.exit(1);
}
console.log(`Publish ${join(out, ZIP)} at ${published.download}`);
console.log(`Publish ${join(out, MANIFEST)} at ${published.manifest}`);
