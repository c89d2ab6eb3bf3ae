import type { JoinInfo, JoinReply, JoinRequest } from "../../common/join";
import type { TableInfo } from "../../common/protocol";
import { fetchJson } from "../game/files";
import { seatName, t } from "../game/i18n";
import { el, field, icon } from "./dom";
import { notifications } from "./notifications";
import { addressWith } from "./preferences";

type Users = JoinInfo["users"];

/** The first GM has the name that a new Foundry world gives them, whatever the language. */
const nameOf = ({ name, seat }: Users[number]) => name || (seat === "gm" ? "Gamemaster" : seatName(seat));

/** Up to 14.365 the user is chosen from a list, where those who are online can't be chosen again. */
function listedUser(users: Users) {
  const options = users.map((user) => el("option", { value: user.id, disabled: user.active }, nameOf(user)));
  const control = el("select", { name: "userid" }, el("option", { value: "" }), ...options);
  return { control, chosen: () => control.value };
}

/** From 14.366 the name is typed. */
function typedUser(users: Users) {
  const control = el("input", { id: "join-username", type: "text", autocomplete: "username" });
  return { control, chosen: () => users.find((user) => nameOf(user) === control.value)?.id ?? "" };
}

async function join(world: string, address: string, request: JoinRequest): Promise<void> {
  const response = await fetch(address, { method: "POST", body: JSON.stringify(request) });
  const reply = (await response.json()) as JoinReply;
  if ("refused" in reply) return notifications.error(t(`join.refused.${reply.refused}`));
  location.assign(`game${new URL(addressWith({ world, user: reply.seat })).search}`);
}

/** A page with the fields of Foundry's, for scripts that join as they would there. It leads to `game`. */
export async function drawJoinPage(world: TableInfo["worlds"][number], generation: number): Promise<void> {
  const address = `join.json?${new URLSearchParams({ world: world.id }).toString()}`;
  const { users } = await fetchJson<JoinInfo>(address);
  const user = generation === 13 ? listedUser(users) : typedUser(users);
  const password = el("input", { name: "password", type: "password", autocomplete: "current-password" });
  const form = el(
    "form",
    { id: "join-game-form", class: "lobby-world" },
    el("h2", {}, world.title),
    field(t("join.user"), user.control),
    field(t("join.password"), password),
    el("button", { type: "submit", name: "join", class: "table-primary" }, icon("right-to-bracket"), t("join.submit")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(world.id, address, { userid: user.chosen(), password: password.value }).catch(() =>
      notifications.error(t("join.refused.server")),
    );
  });
  const label = el("p", { class: "table-label" }, `${t("title")} · v${generation}`);
  document.body.replaceChildren(el("main", { class: "lobby lobby-join" }, label, form));
}
