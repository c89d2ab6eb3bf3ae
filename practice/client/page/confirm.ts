import type { Data } from "../../common/objects";
import { DialogV2 } from "../applications/dialog";
import { t } from "../game/i18n";
import { el } from "./dom";

/** Asks the question whose `title` and `text` are under this key. */
export async function askToConfirm(key: string, data?: Data): Promise<boolean> {
  const content = el("p", {}, t(`${key}.text`, data)).outerHTML;
  return Boolean(await DialogV2.confirm({ window: { title: t(`${key}.title`) }, content }));
}
