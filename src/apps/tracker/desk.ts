import { t } from "../../platform/language";
import { openDigest } from "../chronicle";
import { openGuide } from "../guide";
import { openRules } from "../links";
import { openReader } from "../reader";

interface Tool {
  icon: string;
  open: () => Promise<unknown>;
  shown?: () => boolean;
}

/** The row of windows at the foot of the tracker. */
export const DESK: Readonly<Record<string, Tool>> = {
  digest: { icon: "inbox", open: openDigest },
  orders: { icon: "clipboard-list", open: async () => (await import("../orders/window")).openOrders() },
  chronicle: { icon: "scroll", open: async () => (await import("../chronicle/chronicle")).showChronicle() },
  reader: { icon: "paste", open: openReader, shown: () => game.user.isGM },
  rules: { icon: "book", open: openRules },
  guide: { icon: "graduation-cap", open: openGuide },
};

export const deskView = () =>
  Object.entries(DESK).flatMap(([id, { icon, shown }]) =>
    shown?.() === false ? [] : { id, icon, label: t(`desk.${id}`) },
  );
