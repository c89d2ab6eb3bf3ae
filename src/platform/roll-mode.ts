/** The mode that the user has chosen in the chat. The referee sees every roll, so one for oneself is a private one. */
export function chosenSecrecy() {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const mode = String((game.settings as { get(scope: string, key: string): unknown }).get("core", key));
  if (mode.startsWith("blind")) return "blind";
  return mode.startsWith("gm") || mode.startsWith("self") ? "private" : "public";
}
