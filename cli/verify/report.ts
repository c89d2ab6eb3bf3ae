import Handlebars from "handlebars";
import { version } from "../../package.json";
import { i18n } from "../../src/rules/state/text";
import { language, localize } from "../output";
import template from "./report.hbs?raw";
import type { Results } from "./results";

const t = (key: string) => localize(i18n(`cli.verify.${key}`));

function factsOf({ address, world, ruleset, browser, started }: Results) {
  const facts = {
    address: address.origin + address.pathname,
    foundry: world.foundry,
    system: world.systemVersion,
    ruleset: ruleset && localize(i18n(`rulesets.${ruleset}`)),
    command: version,
    browser,
    date: started.toLocaleString(language, { dateStyle: "long", timeStyle: "long" }),
  };
  return Object.entries(facts).flatMap(([key, value]) => (value ? { label: t(`report.${key}`), value } : []));
}

/** One file with its pictures inside. Handlebars escapes every text. */
export function reportHtml(results: Results): string {
  const view = {
    language,
    verdict: results.verdict,
    verdictText: t(`verdict.${results.verdict}`),
    facts: factsOf(results),
    steps: results.steps.map(({ name, cause, screenshots }) => ({
      name,
      title: t(`step.${name}`),
      cause: cause && localize(cause),
      screenshots: screenshots.map(({ role, jpeg }) => ({ role: t(`role.${role}`), data: jpeg.toString("base64") })),
    })),
    problems: results.problems.map(({ kind, role, text, times }) => ({
      kind,
      title: `${t(`kind.${kind}`)} · ${t(`role.${role}`)}${times > 1 ? ` · ×${times}` : ""}`,
      text,
    })),
    selfTest: results.selfTest,
    selfTestFailed: results.selfTest.some(({ passed }) => !passed),
  };
  return Handlebars.compile(template)(view, { helpers: { t: (key: string) => t(`report.${key}`) } });
}
