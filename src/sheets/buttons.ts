import { localizeForUser } from "../apps/views";
import { activeRuleset } from "../models/world/settings";
import { t } from "../platform/language";
import type { ActionButton } from "../rules/engine/ruleset";
import { i18n } from "../rules/state/text";

/** The button carries its whole intent, so that a click does what the button said even if the list has moved on. */
export const buttonView = ({ intent, label, icon, hint, active }: ActionButton) => ({
  do: intent.do,
  intent: JSON.stringify(intent),
  label: localizeForUser(label),
  hint: hint === undefined ? "" : localizeForUser(hint),
  icon,
  pressed: active === undefined ? "" : String(active),
});

/** The groups in which one button is on, and says what the character is doing. */
const STATE_GROUPS = ["posture", "cover"];

/** The buttons that belong to no item, under their headings. */
export function buttonGroupViews(buttons: readonly ActionButton[]) {
  const withoutItem = buttons.filter(({ item }) => !item);
  return [...new Set(withoutItem.map(({ group }) => group))].map((id) => {
    const own = withoutItem.filter(({ group }) => group === id);
    const current =
      own.find(({ active }) => active)?.label ?? (STATE_GROUPS.includes(id) && i18n("battlefield.inTheOpen"));
    return {
      id,
      title: t(`${activeRuleset().id}.group.${id}`),
      urgent: own.some(({ urgent }) => urgent),
      current: current && localizeForUser(current),
      buttons: own.map(buttonView),
    };
  });
}

/** A character's buttons: those that are used most, and the rest in groups that fold away. */
export function characterButtonViews(buttons: readonly ActionButton[]) {
  const urgent = new Set(buttons.flatMap(({ urgent, group }) => (urgent ? group : [])));
  const main = buttons.filter(({ item, group, likely, main }) => !item && !urgent.has(group) && (likely || main));
  return {
    mainButtons: main.map(buttonView),
    buttonGroups: buttonGroupViews(buttons.filter((button) => !main.includes(button))),
  };
}
