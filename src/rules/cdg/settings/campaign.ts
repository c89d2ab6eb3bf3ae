import { dieSetting, numberSetting, rulingOn } from "../../state/settings";

const making = rulingOn("making");
const improving = rulingOn("improving");
const rest = rulingOn("rest");

export const CAMPAIGN_SETTINGS = {
  leastTotal: numberSetting(making, 175, 5, 300),
  skillPoints: numberSetting(making, 400, 0, 2000),
  mostStartingScore: numberSetting(making, 80, 50, 100),

  improvementDie: dieSetting(improving, 10),
  mostImprovedScore: numberSetting(improving, 95, 1, 200),

  lifePerDay: numberSetting(rest, 1, 0, 100),
  lightRestDays: numberSetting(rest, 3, 1, 365),
  seriousRestDays: numberSetting(rest, 14, 1, 365),
  criticalRestDays: numberSetting(rest, 30, 1, 365),
} as const;
