import { install } from "../../cli/commands/install";
import { practice } from "../../cli/commands/practice";
import { read } from "../../cli/commands/read";
import { replay } from "../../cli/commands/replay";
import { RULESETS } from "../../src/rules";

const fieldsOf = ({ entries, options = [], pipe = [] }) =>
  entries ? Object.keys(entries) : [...options, ...pipe.slice(1)].flatMap(fieldsOf);

const listed = (record, namesOf) =>
  Object.fromEntries(Object.entries(record).map(([name, each]) => [name, [...new Set(namesOf(each))].sort()]));

/** Each ruleset's intents with their fields, and each command with its flags. */
export const surface = {
  ...Object.fromEntries(RULESETS.map(({ id, actions }) => [id, listed(actions, ({ schema }) => fieldsOf(schema))])),
  command: listed({ practice, install, replay, read }, ({ options }) => Object.keys(options)),
};
