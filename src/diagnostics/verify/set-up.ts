import { fieldOf } from "./api";
import type { Cast, Props } from "./contract";

/** Both rulesets have this weapon, and a character in their compendium who carries it. */
const WEAPON = "revolver";
const SQUARE = { pixels: 100, metres: 2 };
const SQUARES_APART = 3;
const ROLE_PLAYER = 1 as CONST.USER_ROLES;
const OWNER = 3 as CONST.DOCUMENT_OWNERSHIP_LEVELS;
/** More than two characters' slots in a few rounds. */
const MOST_TURNS = 12;

const missing = () => game.i18n.localize("ASALTO.selfTest.problem.missing");

export async function createScene({ scene: _id, name }: Props): Promise<void> {
  for (const scene of game.scenes.filter(({ active }) => active)) await scene.update({ active: false });
  const grid = { size: SQUARE.pixels, distance: SQUARE.metres, units: "m" };
  await Scene.create({ _id, name, active: true, width: 1400, height: 1400, grid }, { keepId: true });
}

const weaponOf = (actor: Actor.Implementation) => actor.items.find((item) => fieldOf(item, "key") === WEAPON);

async function actorsIn(pack: string): Promise<Actor.Implementation[]> {
  const documents: unknown[] = (await game.packs.get(`asalto.${pack}`)?.getDocuments()) ?? [];
  return documents.filter((each): each is Actor.Implementation => each instanceof Actor);
}

async function importActor(original: Actor.Implementation | undefined, _id: string, owner?: string) {
  if (!original) return undefined;
  const source = original.toObject();
  // With no side, a wound calls for no morale checks by the world's own characters.
  if ("side" in source.system) Object.assign(source.system, { side: "" });
  await Actor.create({ ...source, _id, ownership: owner ? { [owner]: OWNER } : {} }, { keepId: true });
  return game.actors.get(_id);
}

/** The token has its actor's id. */
function tokenOf(actor: Actor.Stored, column: number) {
  const place = { x: column * SQUARE.pixels, y: 8 * SQUARE.pixels };
  return { ...actor.toObject().prototypeToken, ...place, _id: actor.id, actorId: actor.id, name: actor.name };
}

async function playerOf({ player: { name, password, temporary } }: Props) {
  if (temporary) await User.create({ name, password, role: ROLE_PLAYER });
  return game.users.find((user) => user.name === name);
}

/** Imports a character for the player and an opponent from the compendia, and puts both on the map. */
export async function createCast(props: Props): Promise<Cast> {
  const ruleset = game.settings.get("asalto", "ruleset");
  const player = await playerOf(props);
  const shooter = await importActor(
    (await actorsIn(`${ruleset}-characters`)).find(weaponOf),
    props.shooter,
    player?.id,
  );
  const opponent = await importActor((await actorsIn(`${ruleset}-opponents`))[0], props.target);
  const [scene, weapon] = [game.scenes.get(props.scene), shooter && weaponOf(shooter)?.id];
  if (!player || !shooter || !weapon || !opponent || !scene) throw new Error(missing());
  // Foundry asks a player who has no character to choose one.
  if (props.player.temporary) await player.update({ character: shooter.id });
  const tokens = [tokenOf(shooter, 5), tokenOf(opponent, 5 + SQUARES_APART)];
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
  const target = scene.tokens.get(props.target)?.actor?.uuid;
  if (!target) throw new Error(missing());
  return { ruleset, weapon, target, metres: SQUARES_APART * SQUARE.metres };
}

export async function startCombat({ combat: _id, scene: sceneId, shooter, target }: Props): Promise<boolean> {
  for (const other of game.combats.filter(({ active }) => active)) await other.update({ active: false });
  const combatants = [shooter, target].map((id) => ({ actorId: id, tokenId: id, sceneId }));
  const combat = await Combat.create({ _id, active: true, combatants }, { keepId: true });
  if (!combat) throw new Error(missing());
  await combat.startCombat();
  const isShootersTurn = () => combat.combatant?.actorId === shooter;
  for (let turn = 0; turn < MOST_TURNS && !isShootersTurn(); turn++) await combat.nextTurn();
  return isShootersTurn();
}
