import type { ReplayAdapter } from "./adapter";
import { cdgAdapter } from "./cdg";
import { d6Adapter } from "./d6";

export const ADAPTERS: readonly ReplayAdapter[] = [d6Adapter, cdgAdapter];

export const adapterFor = (ruleset: string) => ADAPTERS.find((adapter) => adapter.ruleset.id === ruleset);
