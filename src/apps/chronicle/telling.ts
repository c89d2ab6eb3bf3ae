import type { Exchange } from "../../models/exchange";
import { t } from "../../platform/language";
import { answererOf } from "../../referee/rights";
import type { Passage, Told } from "../../rules/chronicle/formats";
import { formatDice } from "../../rules/core/dice";
import type { Line, RollLine, TestLine } from "../../rules/core/trace";
import { sightOf } from "../card/sight";
import { amountText, sumView, type Voice } from "../views";
import { roundOpenedBy, type Card } from "./fight";

const number = (value: number) => amountText("number", value);

function rollText({ by, title, pool, dice, shown, total }: RollLine, speak: Voice): string {
  const thrown = pool?.unit === "code" ? amountText("code", pool.value) : formatDice(dice);
  const faces = typeof shown === "number" ? "" : ` (${shown.join(", ")})`;
  return `${speak({ who: by })}, ${speak(title)}: ${thrown}${faces} = ${number(total.value)}`;
}

export function subjectOf(test: TestLine, speak: Voice): string {
  const [who, title] = [speak({ who: test.who }), speak(test.title)];
  return title.includes(who) ? title : `${who}, ${title}`;
}

function rowTold(roll: RollLine | undefined, test: TestLine | undefined, speak: Voice): Told {
  const overridden = [roll?.total, test?.result, test?.against].some((sum) => sum && sumView(sum, speak).overridden);
  const remarks = [...(roll?.tags ?? []).map(speak), roll?.real && t("card.real"), overridden && t("card.overridden")];
  const numbers = [
    roll ? rollText(roll, speak) : test && `${subjectOf(test, speak)}:`,
    test?.result && test.result.value !== roll?.total.value && `${roll ? "→ " : ""}${number(test.result.value)}`,
    test && (roll || test.result) && t("card.versus"),
    test && number(test.against.value),
  ];
  return {
    text: [numbers.filter(Boolean).join(" "), ...remarks.filter(Boolean)].join(" · "),
    result: test && speak(test.outcome),
    tone: test?.tone ?? "plain",
  };
}

/** A card's lines in words. As on the card, a roll and its only test make one line. */
export function told(lines: readonly Line[], speak: Voice): Told[] {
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
export function titleOf({ titles, intent: { by } }: Exchange, speak: Voice): string {
  const title = titles.map(speak).join("");
  return by ? `${speak({ who: by })} · ${title}` : title;
}

/** A card as every player may see it, whoever is asking. Nothing, if it is not for all of them. */
export function publicPassage({ exchange, whispered }: Card): Passage[] {
  const { speak, unseen, veiled, lines } = sightOf(exchange);
  if (whispered || veiled) return [];
  const awaited = [...new Set(exchange.needs.map(answererOf))].filter((who) => !unseen(who));
  const waiting = awaited.map((who): Told => ({ text: t("card.waitingFor", { who: speak({ who }) }), tone: "plain" }));
  const round = roundOpenedBy(exchange);
  const head = round ? { heading: t("chronicle.round", { round }) } : { title: titleOf(exchange, speak) };
  return [{ ...head, lines: [...told(lines, speak), ...waiting] }];
}
