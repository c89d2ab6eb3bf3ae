import { say, type Message } from "../src/rules/core/words";
import { quote } from "../src/rules/replay/data";
import type { Step } from "../src/rules/replay/run";
import { worded } from "./language";
import { printable } from "./output";
import { lineText } from "./trace-text";

/** The text for each moment of a replay, so that it is printed as it is played. */
export interface Report {
  start: string;
  openCase(name: string, index: number): string;
  step(step: Step): string;
  closeCase(error: Message | undefined): string;
  end(passed: number, total: number): string;
}

export const jsonReport: Report = {
  start: '{"cases":[',
  openCase: (name, index) => `${index ? "," : ""}\n{"name":${JSON.stringify(name)},"steps":[`,
  step: ({ number, facts }) => `${number > 1 ? "," : ""}\n${JSON.stringify(facts)}`,
  closeCase: (error) => `],"error":${JSON.stringify(error ? worded(error) : null)}}`,
  end: () => "\n]}\n",
};

function stepText({ number, fields, trace, refusal, undid, failures }: Step): string {
  const lines = [
    ...trace.flatMap(lineText),
    ...(refusal ? [worded(say("cli.replay.refused", { reason: refusal }))] : []),
    ...(undid ? [worded(say("cli.replay.undone", { step: undid }))] : []),
    ...failures.map((failure) => `✗ ${worded(failure)}`),
  ];
  return printable(`  ${[`${number}. ${worded(quote(fields))}`, ...lines].join("\n     ")}\n`);
}

export const textReport: Report = {
  start: "",
  openCase: (name) => printable(`${name}\n`),
  step: stepText,
  closeCase: (error) => (error ? printable(`  ✗ ${worded(error)}\n\n`) : "\n"),
  end: (passed, total) => `${worded(say("cli.replay.summary", { passed, total }))}\n`,
};
