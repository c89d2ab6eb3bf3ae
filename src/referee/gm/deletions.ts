import { isOpen } from "../../models/messages/exchange";
import { exchangeAt, exchangeIn, squadAt } from "../../models/messages";
import { t } from "../../platform/language";
import { warn } from "../../platform/notifications";
import { chatIndex, EVEN_IF_WAITING } from "../shared/chat-index";
import { linesOfSquad } from "../shared/squad";
import { saveGaps } from "./gaps";
import { addTask, hasFailed, onBecomingReferee } from "./queue";

/** What the GM may delete from the chat, and what deleting it leaves. Foundry doesn't say when it is clearing the log. */

/** Whether deleting a message would lose something that is still to happen. Work that keeps failing may go. */
function isWaiting(message: ChatMessage.Implementation): boolean {
  const [id, exchange] = [message.id ?? "", exchangeIn(message)];
  if (hasFailed(id)) return false;
  if (message.type === "request") return game.user.isGM;
  if (squadAt(id)) return chatIndex.runningOrders.has(id) || linesOfSquad(id).some((line) => isOpen(line.exchange));
  return (
    !!exchange && (isOpen(exchange) || chatIndex.unfinished.has(id) || chatIndex.runningOrders.has(exchange.squad))
  );
}

/** Call at `ready`. */
export function watchDeletedMessages(): void {
  let warned = false;
  Hooks.on("preDeleteChatMessage", (message, options) => {
    if (Object.keys(EVEN_IF_WAITING).some((name) => name in options) || !isWaiting(message)) return true;
    if (!warned && (exchangeAt(message.id ?? "") ?? squadAt(message.id ?? ""))) {
      // One warning serves for a whole log.
      warned = true;
      setTimeout(() => (warned = false));
      warn(t("history.kept"));
    }
    return false;
  });
  const save = () => addTask("gaps", () => saveGaps());
  Hooks.on("deleteChatMessage", (message) => exchangeIn(message)?.stamp && save());
  onBecomingReferee(save);
}
