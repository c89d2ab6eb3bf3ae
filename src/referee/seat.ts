import { flagOf, setFlag } from "../platform/flags";

/** One browser tab of one GM writes everything. A world setting names it. */

/** How long to wait for word from the last referee. A GM's own last tab has most likely been closed or reloaded. */
const HANDOVER_MS = { ownTab: 400, otherGM: 5000 };
const POLL_MS = 25;

const seat = () => game.settings.get("asalto", "referee");
const userIn = (claim: string) => game.users.get(claim.split(":")[0] ?? "");

/** This tab's claim to the seat, until it has said that it left. */
let myClaim: string | undefined;
let handingOver = false;

export const isReferee = () => !handingOver && seat() === myClaim;

export const seatIsEmpty = () => !userIn(seat())?.active;

export class Unseated extends Error {}

/** Call before every write. */
export function requireSeat(): void {
  if (!isReferee()) throw new Unseated();
}

/** A write that the last referee has already sent would land on top of the next one's. */
async function lastWriteOf(claim: string): Promise<void> {
  const user = userIn(claim);
  const deadline = Date.now() + (user?.id === game.user.id ? HANDOVER_MS.ownTab : HANDOVER_MS.otherGM);
  while (user?.active && flagOf(user, "leftSeat") !== claim && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** `settleIn` runs as soon as this tab is the referee, before it can take any job. */
export async function claimSeat(settleIn: () => void): Promise<void> {
  if (!game.user.isActiveGM || handingOver || isReferee()) return;
  const last = seat();
  myClaim = `${game.user.id}:${foundry.utils.randomID()}`;
  handingOver = true;
  try {
    await game.settings.set("asalto", "referee", myClaim);
    await lastWriteOf(last);
  } finally {
    handingOver = false;
  }
  if (isReferee()) settleIn();
}

/** Call when this tab has no write under way. If another has claimed the seat, that one may now begin. */
export async function yieldSeat(): Promise<void> {
  if (!myClaim || handingOver || isReferee()) return;
  const claim = myClaim;
  myClaim = undefined;
  await setFlag(game.user, "leftSeat", claim);
}
