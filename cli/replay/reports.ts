import { quote } from "../../src/formats/replay/file/values";
import type { StepResult } from "../../src/formats/replay/playback/run";
import { i18n, type I18nText } from "../../src/rules/state/text";
import { escapeControls, localize } from "../output";
import { lineText } from "./trace-text";

/** An output format. It comes in parts, so that a replay is printed as it is played. */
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
  closeCase: (error) => `],"error":${JSON.stringify(error ? localize(error) : null)}}`,
  end: () => "\n]}\n",
};

function stepText({ number, fields, trace, refusal, undid, failures }: StepResult): string {
  const lines = [
    ...trace.flatMap(lineText),
    ...(refusal ? [localize(i18n("cli.replay.refused", { reason: refusal }))] : []),
    ...(undid ? [localize(i18n("cli.replay.undone", { step: undid }))] : []),
    ...failures.map((failure) => `✗ ${localize(failure)}`),
  ];
  return escapeControls(`  ${[`${number}. ${localize(quote(fields))}`, ...lines].join("\n     ")}\n`);
}

export const textReport: Report = {
  start: "",
  openCase: (name) => escapeControls(`${name}\n`),
  step: stepText,
  closeCase: (error) => (error ? escapeControls(`  ✗ ${localize(error)}\n\n`) : "\n"),
  end: (passed, total) => `${localize(i18n("cli.replay.summary", { passed, total }))}\n`,
};
