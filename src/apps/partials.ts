import { templatePath } from "../platform/applications";

const PARTIALS = ["sum", "terms", "statuses", "row", "note", "track", "field"];

let loading: Promise<unknown> | undefined;

/** The log draws before `ready`, so whatever uses a partial waits for this. */
export const partialsLoaded = () =>
  (loading ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`asalto-${name}`, templatePath(`apps/partials/${name}`)])),
  ));
