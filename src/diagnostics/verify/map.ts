/** The steps that try Foundry's own walls, keys, pop-ups and bars. */
import { api } from "./api";
import type { Cast, Props } from "./contract";

export function select({ shooter }: Props): boolean {
  const token = canvas?.ready ? canvas.tokens?.get(shooter) : undefined;
  token?.control({ releaseOthers: true });
  (document.activeElement as HTMLElement | null)?.blur();
  return !!token;
}

export function metresMoved({ shooter }: Props): number {
  const who = `Actor.${shooter}`;
  return (
    api()
      .state(who)
      .combat?.round?.entries.find((entry) => entry.who === who)?.extra?.moved ?? 0
  );
}

/** It stands between the two tokens. */
const WALL: [number, number, number, number] = [700, 500, 700, 1200];

export async function wallStopsShot(props: Props, { target, weapon }: Cast): Promise<boolean> {
  const [wall] = (await game.scenes.get(props.scene)?.createEmbeddedDocuments("Wall", [{ c: WALL }])) ?? [];
  const shot = await api().act(
    { do: "attack", by: `Actor.${props.shooter}`, at: target, with: weapon },
    { decline: true },
  );
  await wall?.delete();
  await (shot.refusal ? game.messages.get(shot.id)?.delete(EVEN_IF_WAITING) : api().undo(shot.id, { withLater: true }));
  return shot.refusal?.reason.key === "map.refused.noLine";
}

const EVEN_IF_WAITING: object = { asaltoEvenIfWaiting: true };

export const hideChat = () => ui.sidebar?.changeTab("combat", "primary");

export async function duck({ shooter }: Props): Promise<string> {
  const takeCover = (level: string) => api().act({ do: "cover", by: `Actor.${shooter}`, level }, { decline: true });
  await takeCover("half");
  return (await takeCover("none")).id;
}

export function barsAreFull({ shooter }: Props): boolean {
  const token = canvas?.ready ? canvas.tokens?.get(shooter)?.document : undefined;
  return (["bar1", "bar2"] as const).every((name) => {
    const [value, kept] = [token?.getBarAttribute(name)?.value, Reflect.get(token?.[name] ?? {}, "value") as unknown];
    return !!token && (!token[name].attribute || (!!value && (game.release.generation < 14 || kept === value)));
  });
}
