import { actionsFor } from "../core/action";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import type { D6Character } from "./character";
import type { D6Settings } from "./figures";

export type D6State = State<D6Character, D6Settings>;
export type D6Play = Play<D6Character, D6Settings>;

export const defineAction = actionsFor<D6Character, D6Settings>();
