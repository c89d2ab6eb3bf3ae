import { ruling } from "../figure-kinds";

export const DUE_FIGURES = {
  dueChecks: { ...ruling("noticing"), choices: ["gather", "send"], value: "gather" },
  successor: ruling("succession"),
} as const;
