/** How an actor's tokens start, and how they follow its name and portrait. */
import { tokenDefaults } from "../models/actors/token-defaults";
import { defaultImage } from "../models/images";

const FOUNDRYS_PICTURE = "icons/svg/mystery-man.svg";

/** Whether nobody has chosen this picture for a token: it is a default, or the actor's portrait. */
const isUnchosen = (src: string | null, type: string, portrait: string | null) =>
  !src || [FOUNDRYS_PICTURE, defaultImage("actors", type), portrait].includes(src);

/** The defaults for which no value is given, at any depth. */
function notGiven(defaults: object, given: unknown): object {
  const entries = Object.entries(defaults).flatMap(([key, value]: [string, unknown]): [string, unknown][] => {
    const own: unknown = Reflect.get(Object(given) as object, key);
    if (value && typeof value === "object") return [[key, notGiven(value, own)]];
    return own === undefined ? [[key, value]] : [];
  });
  return Object.fromEntries(entries);
}

/** What a new actor's prototype token lacks. `given` is the token in the data from which it is being created. */
export const tokenOfNewActor = ({ type, img, prototypeToken }: Actor.Implementation, given: unknown) => ({
  ...notGiven(tokenDefaults(type), given),
  ...(isUnchosen(prototypeToken.texture.src, type, img) && { texture: { src: img } }),
});

/** Adds to an actor's update what its prototype token takes from it. */
export function followInPrototype(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const { name, texture } = actor.prototypeToken;
  const given = changed.prototypeToken;
  const follows = {
    ...(changed.name && changed.name !== name && name === actor.name && !given?.name && { name: changed.name }),
    ...(changed.img &&
      changed.img !== actor.img &&
      isUnchosen(texture.src, actor.type, actor.img) &&
      !given?.texture?.src && { texture: { ...given?.texture, src: changed.img } }),
  };
  if (!actor.isToken && Object.keys(follows).length)
    Object.assign(changed, { prototypeToken: { ...given, ...follows } });
}

/** Gives an actor's new portrait to its tokens on every scene, except those with a picture of their own. */
export async function followPortrait(actor: Actor.Implementation, old: string | null): Promise<void> {
  const src = actor.isToken || isUnchosen(actor.prototypeToken.texture.src, actor.type, actor.img) ? actor.img : null;
  if (!src) return;
  const follows = (token: TokenDocument.Implementation) =>
    (token.actor === actor || (token.baseActor === actor && token.actor?.img === src)) &&
    token.isOwner &&
    isUnchosen(token.texture.src, actor.type, old);
  for (const scene of game.scenes) {
    const changes = scene.tokens.filter(follows).map(({ id }) => ({ _id: id, texture: { src } }));
    if (changes.length) await scene.updateEmbeddedDocuments("Token", changes);
  }
}
