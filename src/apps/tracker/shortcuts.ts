import { t } from "../../platform/language";
import { openForumPost } from "../forum-post/forum-post";
import { openInbox } from "../inbox/inbox";
import { openGuide } from "../guide/guide";
import { openRules } from "../links/journal";
import { PartyWindow } from "../party/party";
import { openStandingOrders } from "../settings/standing-orders";

/** The reader and its parsers load on demand. */
export const openReader = async (): Promise<unknown> => (await import("../paste/paste")).ReaderWindow.open();

interface Shortcut {
  icon: string;
  open: () => Promise<unknown>;
  shown?: () => boolean;
}

/** The buttons at the foot of the tracker, each of which opens a window. */
export const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  party: { icon: "people-group", open: () => PartyWindow.open(), shown: () => game.user.isGM },
  inbox: { icon: "inbox", open: openInbox },
  orders: { icon: "clipboard-list", open: openStandingOrders },
  forumPost: { icon: "scroll", open: openForumPost },
  reader: { icon: "paste", open: openReader, shown: () => game.user.isGM },
  rules: { icon: "book", open: openRules },
  guide: { icon: "graduation-cap", open: openGuide },
};

export const shortcutViews = () =>
  Object.entries(SHORTCUTS).flatMap(([id, { icon, shown }]) =>
    shown?.() === false ? [] : { id, icon, label: t(`shortcuts.${id}`) },
  );
