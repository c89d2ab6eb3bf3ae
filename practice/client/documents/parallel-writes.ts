/** In Foundry, parallel writes to one unlinked token's actor have lost data. Here they are an error. */
import type { Write } from "../../common/protocol";

/** The unlinked tokens to whose actors this client has a write on its way. */
const beingWritten = new Map<string, Write>();

const tokenOf = ({ parent }: Write) => parent?.match(/^Scene\.\w+\.Token\.\w+/)?.[0];

export async function alone(write: Write, send: () => Promise<void>): Promise<void> {
  const token = tokenOf(write);
  if (!token) return send();
  if (beingWritten.has(token)) console.error(`Two writes to the actor of ${token} are on their way at once`);
  beingWritten.set(token, write);
  await send().finally(() => beingWritten.get(token) === write && beingWritten.delete(token));
}

/** A write's hooks run after it has landed, so what they send is not parallel to it. */
export const hasLanded = (write: Write) => void beingWritten.delete(tokenOf(write) ?? "");
