import { cdgDialect } from "../cdg/dialect";
import type { Dialect } from "../core/dialect";
import { d6Dialect } from "../d6/dialect";

export const DIALECTS: readonly Dialect[] = [d6Dialect, cdgDialect];

export const dialectOf = (ruleset: string) => DIALECTS.find((dialect) => dialect.ruleset.id === ruleset);
