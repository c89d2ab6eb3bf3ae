import { formatForForum, FORUM_FORMATS } from "../../formats/forum";
import { templatePath } from "../../platform/applications";
import { flagOf, setFlag } from "../../platform/flags";
import { t } from "../../platform/language";
import { previewQueue } from "../../referee/client/preview";
import { LogWindow } from "../log-window";
import { publicSection } from "./card-text";
import { cardsByRound, fightAround, type FightCard } from "./fight";

const MOST_PROBLEMS = 5;

/** Copies a fight for a forum, and saves it as a replay file. */
class Chronicle extends LogWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto", "asalto-chronicle"],
    window: { title: "ASALTO.chronicle.title", icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 640, height: 660 },
  };

  static PARTS = { log: { template: templatePath("apps/chronicle") } };

  private card?: string;
  private scope = "";
  private format = FORUM_FORMATS.find((format) => format === flagOf(game.user, "format")) ?? "bbcode";
  private text = "";
  /** The text that was copied last. */
  private copied?: string;
  private saved?: { file: string; problems: string[] };

  openAt(card: string | undefined) {
    this.card = card;
    this.scope = card ? "card" : "fight";
    this.saved = this.copied = undefined;
    return this.render({ force: true });
  }

  private scopesOf(cards: FightCard[]) {
    const rounds = [...cardsByRound(cards)].filter(([round]) => round);
    return [
      ...(this.card
        ? [{ id: "card", label: t("chronicle.exchange"), cards: cards.filter(({ id }) => id === this.card) }]
        : []),
      { id: "fight", label: t("chronicle.fight"), cards },
      ...rounds.map(([round, own]) => ({ id: String(round), label: t("chronicle.round", { round }), cards: own })),
    ];
  }

  protected override async _prepareContext() {
    const { cards } = fightAround(this.card, game.users.activeGM ? undefined : (await previewQueue()).exchanges);
    const scopes = this.scopesOf(cards);
    const chosen = scopes.find(({ id }) => id === this.scope) ?? scopes[0];
    this.text = formatForForum(chosen?.cards.flatMap(publicSection) ?? [], this.format);
    return {
      scopes: scopes.map(({ id, label }) => ({ id, label, chosen: id === chosen?.id })),
      formats: FORUM_FORMATS.map((id) => ({ id, label: t(`chronicle.format.${id}`), chosen: id === this.format })),
      text: this.text,
      copied: this.copied === this.text,
      replay: game.user.isGM && {
        possible: cards.some(({ exchange }) => exchange.status === "done"),
        saved: this.saved && t("chronicle.saved", { file: this.saved.file }),
        problems: this.saved?.problems.slice(0, MOST_PROBLEMS),
      },
    } as object;
  }

  protected async go({ go, value }: DOMStringMap): Promise<void> {
    if (go === "scope") this.scope = value ?? "";
    if (go === "format") {
      this.format = FORUM_FORMATS.find((format) => format === value) ?? this.format;
      await setFlag(game.user, "format", this.format);
    }
    if (go === "copy") {
      await game.clipboard.copyPlainText(this.text);
      this.copied = this.text;
    }
    if (go === "save") this.saved = await (await import("./save")).saveFight(fightAround(this.card));
  }
}

let chronicle: Chronicle | undefined;

export const openChronicle = (card?: string) => (chronicle ??= new Chronicle()).openAt(card);
