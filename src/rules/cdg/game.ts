import { actionsFor } from "../core/action";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import type { CdgCharacter } from "./character";
import type { CdgSettings } from "./figures";

export type CdgState = State<CdgCharacter, CdgSettings>;
export type CdgPlay = Play<CdgCharacter, CdgSettings>;

export const defineAction = actionsFor<CdgCharacter, CdgSettings>();
