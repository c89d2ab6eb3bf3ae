import { precision, visibilityField } from "./precision";
import type { AttackRule } from "./rule";

export const visibility: AttackRule = { fields: (state) => [visibilityField(state)], modifiers: precision };
