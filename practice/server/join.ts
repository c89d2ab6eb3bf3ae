import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { JoinInfo, JoinReply } from "../common/join";
import { asData } from "../common/objects";
import type { Source } from "../common/protocol";
import { withId } from "../common/world";
import { respond } from "./files";
import type { Room } from "./room";

const textOf = (value: unknown) => (typeof value === "string" ? value : "");

/** A user that a script has created has no seat, and goes by their id. */
export const seatOf = (user: Source) => textOf(user.seat) || user._id;

function listUsers(room: Room): JoinInfo {
  const online = room.online();
  return {
    users: room.world.users.map((user) => ({
      id: user._id,
      name: textOf(user.name),
      seat: seatOf(user),
      active: online.includes(user._id),
    })),
  };
}

async function checkPassword(request: IncomingMessage, room: Room): Promise<JoinReply> {
  const { userid, password } = asData(await json(request).catch(() => null));
  const user = withId(room.world.users, userid);
  if (!user) return { refused: "user" };
  return textOf(user.password) === textOf(password) ? { seat: seatOf(user) } : { refused: "password" };
}

/** Answers the join page: GET lists a world's users, and POST checks one's password. */
export async function answerJoin(request: IncomingMessage, response: ServerResponse, room: Room): Promise<void> {
  const reply = request.method === "POST" ? await checkPassword(request, room) : listUsers(room);
  respond(response, "refused" in reply ? 401 : 200, JSON.stringify(reply), ".json");
}
