import type { SelfTestResult } from "./contract";

/** The part of `game.asalto` that a run uses. */
interface Api {
  act(
    intent: object,
    options: { decline: boolean },
  ): Promise<{ id: string; refusal?: { message: string; reason: { key: string } } | null }>;
  undo(card: string, options: { withLater: boolean }): Promise<boolean>;
  state(who?: string): {
    time: number;
    characters: { id: string }[];
    combat: { round: { entries: { who: string; extra?: { moved?: number } }[] } | null } | null;
  };
  selfTest(): Promise<SelfTestResult>;
}

export const hasApi = () => !!Reflect.get(game, "asalto");

export const api = () => Reflect.get(game, "asalto") as Api;

/** A field of a document's `system`, whatever its type. */
export const fieldOf = ({ system }: { system: object }, name: string): unknown => Reflect.get(system, name);
