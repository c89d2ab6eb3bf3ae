import { LEVELS } from "../../common/ownership";
import type { Actor } from "../documents/actor";
import type { User } from "../documents/user";
import { t } from "../game/i18n";
import { collections } from "../game/state";
import { el, icon } from "./dom";
import { openMenu } from "./menu";

const players = () => collections.users.filter((user) => !user.isGM);

export const playersOf = (actor: Actor): User[] => players().filter((user) => actor.testUserPermission(user, "OWNER"));

async function handOver(actor: Actor, user: User): Promise<void> {
  await actor.update({ ownership: { [user.id]: LEVELS.OWNER } });
  if (!user.character) await user.update({ character: actor.id });
}

async function takeBack(actor: Actor, user: User): Promise<void> {
  await actor.update({ ownership: { [user.id]: LEVELS.NONE } });
  if (user.character === actor) await user.update({ character: null });
}

export function openOwnershipMenu(actor: Actor, anchor: HTMLElement): void {
  const title = t("actors.whoPlays", { name: actor.name });
  const entries = players().map((user) => {
    const checked = playersOf(actor).includes(user);
    const run = () => (checked ? takeBack : handOver)(actor, user);
    return { picture: icon("user"), label: user.name, run, checked };
  });
  const words = (classes: string, text: string) => el("p", { class: classes, "aria-hidden": "true" }, text);
  openMenu(title, anchor, [words("menu-title", title), ...entries, words("hint", t("actors.takeBack"))]);
}
