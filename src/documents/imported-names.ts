import type { ItemType } from "../models/document-types";
import { sourceOf } from "../platform/documents";
import { t } from "../platform/language";

/** Our compendia name everything in both languages. What is imported keeps only the name in the user's. */

interface NamedItem {
  name: string;
  type: ItemType;
  system: { key?: string; renamed?: boolean };
}

/** The source of an item, with one name if it is a standard one. */
export function itemInOneLanguage(item: object): NamedItem {
  const source = sourceOf<NamedItem>(item);
  const { name, type, system } = source;
  if (!system.key || system.renamed || !name.includes(" / ")) return source;
  const own = t(`stock.${type}.${system.key}`);
  return name.split(" / ").includes(own) ? { ...source, name: own } : source;
}

/** The names of a new actor, its token and its items. One that a user has changed stays. */
export function actorInOneLanguage(actor: Actor.Implementation) {
  const names = actor.getFlag("asalto", "names");
  const name = names && actor.name === names.both ? names[game.i18n.lang === "es" ? "es" : "en"] : actor.name;
  const tokenFollows = [names?.both, ""].includes(actor.prototypeToken.name);
  const items = actor.items.map(itemInOneLanguage);
  const anyRenamed = actor.items.contents.some((item, index) => item.name !== items[index]?.name);
  return { name, ...(tokenFollows && { prototypeToken: { name } }), ...(anyRenamed && { items }) };
}
