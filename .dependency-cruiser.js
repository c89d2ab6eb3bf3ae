const layers = (names) => `^src/(${names})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** A layer imports only itself and these others. */
const layer = (name, ...below) =>
  forbid(
    `${name.replace("/", "-")}-layer`,
    { path: layers(name) },
    { path: "^src/", pathNot: layers([name, ...below].join("|")) },
  );

const ABOVE_REFEREE = ["referee", "models", "rules", "platform"];

export default {
  forbidden: [
    layer("rules"),
    layer("formats", "rules"),
    layer("platform", "rules"),
    layer("models", "rules", "platform"),
    layer("referee", "formats", "models", "rules", "platform"),
    layer("migrations", "models", "rules", "platform"),
    // A chat message hands its element to the card.
    layer("documents", "apps/card", ...ABOVE_REFEREE),
    layer("api", "diagnostics/self-test", "apps", ...ABOVE_REFEREE),
    layer("diagnostics/self-test", "api", "apps", ...ABOVE_REFEREE),
    layer("apps", "formats", ...ABOVE_REFEREE),
    // It is not in the system's build, so it reaches the system only through `game.asalto`.
    layer("diagnostics/verify"),
    layer("sheets", "apps", ...ABOVE_REFEREE),
    forbid(
      "platform-takes-only-types-and-words",
      { path: layers("platform") },
      { path: layers("rules"), pathNot: "^src/rules/state/text\\.ts$", dependencyTypesNot: ["type-only"] },
    ),
    forbid(
      "rulesets-apart",
      { path: "^src/rules/([^/]+)/" },
      { path: "^src/rules/(d6/|cdg/|index)", pathNot: "^src/rules/$1/" },
    ),
    forbid("shared-needs-neither-side", { path: layers("referee/shared") }, { path: layers("referee/(client|gm)") }),
    forbid("gm-needs-no-client", { path: layers("referee/gm") }, { path: layers("referee/client") }),
    // An item asks whether the referee is the one creating it.
    forbid(
      "clients-ask-by-request",
      { path: "^src/", pathNot: "^src/(asalto\\.ts|referee/gm/|documents/item\\.ts)" },
      { path: layers("referee/gm") },
    ),
    forbid("system-stands-alone", { path: "^src/" }, { path: "^(practice|cli|scripts|tests)/" }),
    forbid("system-runs-in-a-browser", { path: "^src/" }, { dependencyTypes: ["core"] }),
    forbid("no-cycles", { pathNot: "^practice/" }, { circular: true }),
    // Like Foundry's, the practice table's documents name one another's types.
    forbid(
      "no-cycles-at-run-time",
      { path: "^practice/" },
      { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.base.json" },
  },
};
