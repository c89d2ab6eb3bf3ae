import type { Actor } from "../documents/actor";
import type { Scene, TokenDocument } from "../documents/scene";
import { configOf } from "../game/config";
import { t } from "../game/i18n";
import { viewedCombat } from "../game/state";
import { notifications } from "./notifications";

/** The free square nearest to the middle of the map. */
function freeSquare({ width, height, grid: { size }, tokens }: Scene): { x: number; y: number } | undefined {
  const squares = [];
  for (let y = 0; y < height; y += size) for (let x = 0; x < width; x += size) squares.push({ x, y });
  const fromMiddle = ({ x, y }: { x: number; y: number }) => Math.hypot(x - width / 2, y - height / 2);
  const free = squares.filter(({ x, y }) => !tokens.some((token) => token.x === x && token.y === y));
  return free.sort((a, b) => fromMiddle(a) - fromMiddle(b))[0];
}

export async function placeToken(actor: Actor, scene: Scene, square = freeSquare(scene)): Promise<TokenDocument> {
  const name = actor.prototypeToken.name || actor.name;
  const token = { ...actor.prototypeToken, ...square, name, actorId: actor.id };
  return (await scene.createEmbeddedDocuments("Token", [token]))[0] as TokenDocument;
}

export async function joinCombat(actorId: string | null, token?: TokenDocument): Promise<void> {
  const combat = viewedCombat() ?? (await configOf("Combat").documentClass.create({ active: true }));
  const place = token && { tokenId: token.id, sceneId: token.parent.id, hidden: token.hidden };
  await combat?.createEmbeddedDocuments("Combatant", [{ actorId, ...place }]);
}

/** Brings in a token that is not fighting yet, or a new one. With no map, the actor fights without a token. */
export async function sendToCombat(actor: Actor, scene: Scene | null): Promise<void> {
  const unique = actor.prototypeToken.actorLink || !scene;
  if (unique && viewedCombat()?.combatants.some(({ actorId }) => actorId === actor.id)) {
    return notifications.info(t("actors.fighting", { name: actor.name }));
  }
  const waiting = scene?.tokens.find((token) => token.actorId === actor.id && !token.combatant);
  await joinCombat(actor.id, scene ? (waiting ?? (await placeToken(actor, scene))) : undefined);
}
