import { t } from "../../platform/language";
import { openDigest } from "../digest/digest";
import { openGuide } from "../guide/guide";
import { openRules } from "../links";
import { openReader } from "../reader";

interface Shortcut {
  icon: string;
  open: () => Promise<unknown>;
  shown?: () => boolean;
}

/** The row of windows at the foot of the tracker. */
export const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  digest: { icon: "inbox", open: openDigest },
  orders: { icon: "clipboard-list", open: async () => (await import("../standing-orders")).openStandingOrders() },
  chronicle: { icon: "scroll", open: async () => (await import("../chronicle/chronicle")).openChronicle() },
  reader: { icon: "paste", open: openReader, shown: () => game.user.isGM },
  rules: { icon: "book", open: openRules },
  guide: { icon: "graduation-cap", open: openGuide },
};

export const shortcutViews = () =>
  Object.entries(SHORTCUTS).flatMap(([id, { icon, shown }]) =>
    shown?.() === false ? [] : { id, icon, label: t(`desk.${id}`) },
  );
