import { exchangeAt } from "../models/messages";
import { activeRuleset } from "../models/world/settings";
import { readStateIn } from "../models/world";
import { drawAreas, forgetDrawing } from "../platform/canvas";
import { cardForUser } from "../referee/shared/cards";
import { chatIndex } from "../referee/shared/chat-index";
import { owns } from "../referee/shared/permissions";
import type { Area } from "../rules/map/geometry";
import { same } from "../rules/state/same";
import { stateSeenByMe } from "./views";

/** The areas on the map: covering fire, charges, an explosion that waits for an answer, and the dialog's preview. */

const COLOURS = { standing: 0xd9482b, pending: 0xf2b632 };

let preview: readonly Area[] = [];

function standingAreas(): Area[] {
  const state = stateSeenByMe(readStateIn(""));
  return state.everyone().flatMap((character) =>
    activeRuleset()
      .areasOf(state, character)
      .filter(({ secret }) => !secret || owns(game.user.id, character.id)),
  );
}

const landings = () =>
  [...chatIndex.open].flatMap((id) => {
    const exchange = game.messages.get(id)?.isContentVisible ? exchangeAt(id) : undefined;
    const lines = (exchange && cardForUser(exchange, game.user.id)?.lines) ?? [];
    return lines.flatMap((line) => (line.type === "note" && line.landing?.area) || []);
  });

/** Draws what this user may see. */
export function redrawAreas(): void {
  if (!game.ready || !canvas?.ready) return;
  drawAreas([
    ...standingAreas().map((area) => ({ ...area, colour: COLOURS.standing })),
    ...[...landings(), ...preview].map((area) => ({ ...area, colour: COLOURS.pending })),
  ]);
}

export function previewAreas(areas: readonly Area[] = []): void {
  if (same(areas, preview)) return;
  preview = areas;
  redrawAreas();
}

export function registerMapAreas(): void {
  Hooks.on("canvasReady", () => {
    forgetDrawing();
    redrawAreas();
  });
}
