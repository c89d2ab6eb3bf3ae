import { quote } from "../src/formats/replay/file/values";
import type { StepResult } from "../src/formats/replay/playback/run";
import { i18n, type I18nText } from "../src/rules/core/text";
import { worded } from "./language";
import { printable } from "./output";
import { lineText } from "./trace-text";

/** The text for each moment of a replay, so that it is printed as it is played. */
export interface Report {
  start: string;
  openCase(name: string, index: number): string;
  step(step: StepResult): string;
  closeCase(error: I18nText | undefined): string;
  end(passed: number, total: number): string;
}

export const jsonReport: Report = {
  start: '{"cases":[',
  openCase: (name, index) => `${index ? "," : ""}\n{"name":${JSON.stringify(name)},"steps":[`,
  step: ({ number, facts }) => `${number > 1 ? "," : ""}\n${JSON.stringify(facts)}`,
  closeCase: (error) => `],"error":${JSON.stringify(error ? worded(error) : null)}}`,
  end: () => "\n]}\n",
};

function stepText({ number, fields, trace, refusal, undid, failures }: StepResult): string {
  const lines = [
    ...trace.flatMap(lineText),
    ...(refusal ? [worded(i18n("cli.replay.refused", { reason: refusal }))] : []),
    ...(undid ? [worded(i18n("cli.replay.undone", { step: undid }))] : []),
    ...failures.map((failure) => `✗ ${worded(failure)}`),
  ];
  return printable(`  ${[`${number}. ${worded(quote(fields))}`, ...lines].join("\n     ")}\n`);
}

export const textReport: Report = {
  start: "",
  openCase: (name) => printable(`${name}\n`),
  step: stepText,
  closeCase: (error) => (error ? printable(`  ✗ ${worded(error)}\n\n`) : "\n"),
  end: (passed, total) => `${worded(i18n("cli.replay.summary", { passed, total }))}\n`,
};
