/** What we believe of Foundry without public evidence. Each can be switched off: see README.md. */
export const GUESSES = {
  unchangedUpdateIsSilent: true,
  updatesSkipMigration: true,
  duplicateIdIsRejected: true,
  ownersWriteCombatantSystem: true,
  deletedTokenLeavesCombat: true,
  deltaSkipsTokenHook: true,
  everyClientGetsWhispers: true,
  revealedMessageIsPosted: true,
  blindNeedsRolls: true,
  changeSubmitsEveryInput: true,
  closedDialogGivesNull: true,
  serverStampsMessages: true,
};

export type Guesses = typeof GUESSES;
export type GuessChoice = Partial<Guesses> | "flipped";

export function chooseGuesses(choice: GuessChoice = {}): Guesses {
  const names = Object.keys(GUESSES);
  if (choice === "flipped") return Object.fromEntries(names.map((name) => [name, false])) as Guesses;
  const unknown = Object.keys(choice).find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no guess "${unknown}". The guesses are: ${names.join(", ")}`);
  return { ...GUESSES, ...choice };
}
