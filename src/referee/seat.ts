/** One browser tab of one GM writes everything. A world setting names it. */

const tab = foundry.utils.randomID();

/** Long enough for a write that the last referee had already sent to arrive. */
const HANDOVER_MS = 400;

const mySeat = () => `${game.user.id}:${tab}`;
const seat = () => game.settings.get("asalto", "referee");

let handingOver = false;

export const isReferee = () => !handingOver && seat() === mySeat();

export const seatIsEmpty = () => !game.users.get(seat().split(":")[0] ?? "")?.active;

export class Unseated extends Error {}

/** Call before every write. */
export function requireSeat(): void {
  if (!isReferee()) throw new Unseated();
}

export async function claimSeat(): Promise<void> {
  if (!game.user.isActiveGM || handingOver || isReferee()) return;
  const contested = !seatIsEmpty();
  handingOver = true;
  try {
    await game.settings.set("asalto", "referee", mySeat());
    if (contested) await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
  } finally {
    handingOver = false;
  }
}
