import english from "../../lang/en.json";
import spanish from "../../lang/es.json";

export const LANGUAGES = { es: spanish.ASALTO, en: english.ASALTO };
