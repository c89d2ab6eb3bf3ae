import { t } from "../../platform/language";
import { answererOf } from "../../rules/core/answers";
import type { Passage, Told } from "../../rules/chronicle/formats";
import { formatDice } from "../../rules/core/dice";
import type { RollLine, ShownLine, ShownTest } from "../../rules/core/trace";
import { sightOf, type Sight } from "../card/sight";
import { amountText, sumView, type Voice } from "../views";
import { roundOpenedBy, type Card } from "./fight";

const number = (value: number) => amountText("number", value);

function rollText({ by, title, pool, dice, shown, total }: RollLine, speak: Voice): string {
  const thrown = pool?.unit === "code" ? amountText("code", pool.value) : formatDice(dice);
  const faces = typeof shown === "number" ? "" : ` (${shown.join(", ")})`;
  return `${speak({ who: by })}, ${speak(title)}: ${thrown}${faces} = ${number(total.value)}`;
}

export function subjectOf(test: ShownTest, speak: Voice): string {
  const [who, title] = [speak({ who: test.who }), speak(test.title)];
  return title.includes(who) ? title : `${who}, ${title}`;
}

function rowTold(roll: RollLine | undefined, test: ShownTest | undefined, speak: Voice): Told {
  const overridden = [roll?.total, test?.result, test?.against].some((sum) => sum && sumView(sum, speak).overridden);
  const remarks = [...(roll?.tags ?? []).map(speak), roll?.real && t("card.real"), overridden && t("card.overridden")];
  const numbers = [
    roll ? rollText(roll, speak) : test && `${subjectOf(test, speak)}:`,
    test?.result && test.result.value !== roll?.total.value && `${roll ? "→ " : ""}${number(test.result.value)}`,
    test?.against && (roll || test.result) && t("card.versus"),
    test?.against && number(test.against.value),
  ];
  return {
    text: [numbers.filter(Boolean).join(" "), ...remarks.filter(Boolean)].join(" · "),
    result: test && speak(test.outcome),
    tone: test?.tone ?? "plain",
  };
}

/** A card's lines in words. As on the card, a roll and its only test make one line. */
export function told(lines: readonly ShownLine[], speak: Voice): Told[] {
  const testOf = (at: number) => {
    const [roll, test, next] = lines.slice(Math.max(at, 0), at + 3);
    return at >= 0 && roll?.type === "roll" && test?.type === "test" && next?.type !== "test" ? test : undefined;
  };
  return lines.flatMap((line, at): Told | Told[] => {
    switch (line.type) {
      case "roll":
        return rowTold(line, testOf(at), speak);
      case "test":
        return testOf(at - 1) ? [] : rowTold(undefined, line, speak);
      case "note":
        return line.tone === "plain"
          ? { text: speak(line.text), tone: "plain" }
          : { text: "", result: speak(line.text), tone: line.tone };
      case "track": {
        const stop = line.stops[line.rows.at(-1)?.stop ?? 0];
        return { text: speak(line.title), result: stop === undefined ? undefined : speak(stop), tone: "plain" };
      }
      default:
        return [];
    }
  });
}

/** In the chat, the message's header says who acts. */
export const titleOf = ({ action, by, title, speak }: Sight) =>
  by && action ? `${speak(by)} · ${speak(title)}` : speak(title);

/** A card as every player may see it, whoever is asking. Nothing, if it is not for all of them. */
export function publicPassage({ exchange, whispered, provisional }: Card): Passage[] {
  const sight = whispered ? undefined : sightOf(exchange);
  if (!sight) return [];
  const { speak, lines, needs } = sight;
  const awaited = new Set(needs.flatMap((need) => (provisional && need.type === "roll" ? [] : answererOf(need))));
  const remarks = [
    ...[...awaited].map((who) => t("card.waitingFor", { who: speak({ who }) })),
    ...(provisional ? [t("card.state.provisional")] : []),
  ];
  const round = roundOpenedBy(exchange);
  const head = round ? { heading: t("chronicle.round", { round }) } : { title: titleOf(sight) };
  return [{ ...head, lines: [...told(lines, speak), ...remarks.map((text): Told => ({ text, tone: "plain" }))] }];
}
