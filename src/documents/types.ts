import { rulesetOfType } from "../models/document-types";
import { activeRuleset } from "../models/world/settings";

/** Whether this world's ruleset uses a document type. */
export const isOwnType = (type: string) => [undefined, activeRuleset().id].includes(rulesetOfType(type));

/** The document types that this world's ruleset uses. */
export const ownTypes = (models: object) => Object.keys(models).filter(isOwnType);
