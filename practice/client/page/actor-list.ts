import type { Actor } from "../documents/actor";
import { canvas } from "../game/canvas";
import { configOf } from "../game/config";
import { t } from "../game/i18n";
import { collections, currentUser } from "../game/state";
import { confirmed } from "./confirm";
import { placeToken, sendToCombat } from "./deploy";
import { button, el, iconButton } from "./dom";
import { changesOf, drawOn } from "./redraw";

function actorRow(actor: Actor): HTMLElement {
  const { name } = actor;
  const { scene } = canvas;
  const remove = async () => (await confirmed("deleteActor", { name })) && actor.delete();
  const open = () => actor.sheet?.render({ force: true });
  const tools = [
    scene && iconButton("location-dot", t("actors.toMap", { name }), () => placeToken(actor, scene)),
    iconButton("crosshairs", t("actors.toCombat", { name }), () => sendToCombat(actor, scene)),
    iconButton("trash", t("actors.delete", { name }), remove),
  ];
  return el(
    "li",
    { "data-entry-id": actor.id },
    button({ class: "table-actor" }, open, el("img", { src: actor.img, alt: "" }), el("span", {}, name)),
    ...(currentUser().isGM ? tools : []),
  );
}

export function actorList(): HTMLElement {
  const list = el("ul");
  let shown: string | undefined;
  drawOn(changesOf("Actor", "Scene"), () => {
    const actors = collections.actors.filter((actor) => actor.testUserPermission(currentUser(), "LIMITED"));
    const now = JSON.stringify([canvas.scene?.id, actors.map(({ id, name, img }) => [id, name, img])]);
    if (now === shown) return;
    shown = now;
    list.replaceChildren(...(actors.length ? actors.map(actorRow) : [el("li", { class: "hint" }, t("actors.none"))]));
  });
  const create = () => (configOf("Actor").documentClass as typeof Actor).createDialog();
  const heading = el(
    "div",
    { class: "table-heading" },
    el("h2", { class: "table-label" }, t("actors.title")),
    currentUser().isGM && iconButton("plus", t("create.Actor"), create),
  );
  return el("section", { id: "actors", class: "table-actors" }, heading, list);
}
