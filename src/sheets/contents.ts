import css from "../../styles/sheets/_index.scss?inline";
import { addStyles } from "../apps/styles";

export { actorView } from "./actor-view";
export { Autosave } from "./form/autosave";
export { SheetFields as Fields } from "./form/fields";
export { fillInputs as fill, inputOf, releaseInput as release, inputValue as typedIn } from "./form/inputs";
export { addCopy, addFromPicker, confirmDelete, knowsSkill } from "./inventory";
export { imageOf } from "./item-fields";
export { layoutFor } from "./layouts";

addStyles(css);
