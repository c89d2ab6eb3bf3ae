/** One browser tab of one GM writes everything. A world setting names it. */

/** How long to wait for word from the last referee. A GM's own last tab has most likely gone. Both exceed `PAUSE_MS`. */
const HANDOVER_MS = { ownTab: 1500, otherGM: 5000 };
const POLL_MS = 25;

const lockHolder = () => game.settings.get("asalto", "referee");
const userIn = (claim: string) => game.users.get(claim.split(":")[0] ?? "");

/** This tab's claim to the seat, until it has said that it left. */
let myClaim: string | undefined;
let handingOver = false;

export const isReferee = () => !handingOver && lockHolder() === myClaim;

export const writeLockIsFree = () => !userIn(lockHolder())?.active;

export class WriteLockLost extends Error {}

/**
 * A tab that has been frozen handles its old events first, and has not yet heard that it lost the seat. So after any
 * pause of this length it makes a harmless write, whose reply comes after all the news.
 */
const PAUSE_MS = 1000;

const freezeCheck = {
  raised: false,
  lastTick: Date.now(),
  lastStep: 0,
  lastCheck: 0,
  check: Promise.resolve<unknown>(null),
};

function tick(): void {
  freezeCheck.raised ||= Date.now() - freezeCheck.lastTick > PAUSE_MS;
  freezeCheck.lastTick = Date.now();
}

export const watchForPauses = () => void setInterval(tick, PAUSE_MS / 4);

/** Call when a job begins, with the time at which it was asked for. */
export const beginJob = (since = Date.now()) => void (freezeCheck.lastStep = since);

/** Call before every write. */
export async function requireWriteLock(): Promise<void> {
  freezeCheck.raised ||= Date.now() - Math.max(freezeCheck.lastStep, freezeCheck.lastCheck) > PAUSE_MS;
  // The tab may freeze while it waits for the reply, too.
  for (let tries = 0; tries < 2; tries++) {
    tick();
    if (freezeCheck.raised && isReferee()) {
      freezeCheck.raised = false;
      freezeCheck.lastCheck = Date.now();
      freezeCheck.check = game.user
        .setFlag("asalto", "seatCheck", foundry.utils.randomID())
        .catch(() => (freezeCheck.raised = true));
    }
    await freezeCheck.check;
  }
  freezeCheck.lastStep = Date.now();
  if (!isReferee()) throw new WriteLockLost();
}

/** A write that the last referee has already sent would land on top of the next one's. */
async function lastWriteOf(claim: string): Promise<void> {
  const user = userIn(claim);
  const deadline = Date.now() + (user?.id === game.user.id ? HANDOVER_MS.ownTab : HANDOVER_MS.otherGM);
  while (user?.active && user.getFlag("asalto", "leftSeat") !== claim && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** `settleIn` runs as soon as this tab is the referee, before it can take any job. */
export async function claimWriteLock(onClaimed: () => void): Promise<void> {
  if (!game.user.isGM || handingOver || isReferee()) return;
  const last = lockHolder();
  myClaim = `${game.user.id}:${foundry.utils.randomID()}`;
  handingOver = true;
  try {
    await game.settings.set("asalto", "referee", myClaim);
    await lastWriteOf(last);
  } finally {
    handingOver = false;
  }
  if (isReferee()) onClaimed();
}

/** Call when this tab has no write under way. If another has claimed the seat, that one may now begin. */
export async function releaseWriteLock(): Promise<void> {
  if (!myClaim || handingOver || isReferee()) return;
  const claim = myClaim;
  myClaim = undefined;
  await game.user.setFlag("asalto", "leftSeat", claim);
}
