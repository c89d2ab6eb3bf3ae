import type { Bar, TokenDocument } from "../documents/scene";
import { track } from "../game/activity";
import { t } from "../game/i18n";
import { el } from "./dom";
import { notifications } from "./notifications";

/** A number with a sign is a change. One with no sign, or after `=`, is the new value. */
function enter({ actor }: TokenDocument, { attribute, type }: Bar, typed: string): void {
  const [, equals, number = ""] = /^(=?)([+-]?\d+(?:\.\d+)?)$/.exec(typed.replaceAll(" ", "")) ?? [];
  if (!number) notifications.warn(t("token.notANumber"));
  else if (actor)
    void track(actor.modifyTokenAttribute(attribute, Number(number), !equals && /^[+-]/.test(number), type === "bar"));
}

/** The box in a token's menu that shows one of its bars. Enter sends what is typed. */
export function barInput(token: TokenDocument, name: "bar1" | "bar2"): HTMLElement | undefined {
  const bar = token.getBarAttribute(name);
  if (!bar) return undefined;
  const input = el("input", { type: "text", name, value: bar.value, disabled: !bar.editable });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    input.closest("[popover]")?.remove();
    enter(token, bar, input.value);
  });
  const attributes = { class: `token-bar-input ${name}`, "data-tooltip-text": t("token.barHint") };
  return el("label", attributes, el("span", {}, t(`token.${name}`)), input, bar.max !== undefined && `/ ${bar.max}`);
}
