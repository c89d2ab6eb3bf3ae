import * as prepared from "../../practice/worlds/index.ts";

/** A copy of a prepared world, with these fields of `system` changed in the actors so named. */
export function worldWith(ruleset, systems) {
  const world = structuredClone(prepared[ruleset]);
  for (const actor of world.actors) Object.assign(actor.system, systems[actor.name]);
  return world;
}
