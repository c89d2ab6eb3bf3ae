import css from "../../styles/sheets/_index.scss?inline";
import { addStyles } from "../apps/styles";

export { actorView } from "./actor-view";
export { Autosave } from "./form/autosave";
export { Fields } from "./form/fields";
export { fill, inputOf, release, typedIn } from "./form/inputs";
export { addCopy, addFromPicker, confirmDelete, knowsSkill } from "./inventory";
export { layoutFor } from "./layouts";
export { imageOf } from "./rows";

addStyles(css);
