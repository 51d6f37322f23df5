/** Bounds on what a table accepts, all far above real play. */
export const LIMITS = {
  level: 100,
  points: 1000,
  modifier: 200,
  target: 300,
  hp: 10_000,
  name: 80,
  reason: 200,
  notes: 4000,
  traits: 100,
  /** In one command or file, and in play at a table that an earlier version stored. */
  characters: 200,
  /** The most that a command may bring into play. The retired do not count. */
  inPlay: 64,
  retired: 500,
  classes: 20,
  foes: 100,
  savedRolls: 100,
  /** The JSON of the lists on all player characters' sheets, the retired included, and again on all NPCs'. */
  sheetsJson: 300_000,
  swings: 12,
  /** Bonuses and conditions on one creature. */
  bonuses: 32,
  /** How long one of them lasts. */
  rounds: 100_000,
  powers: 50,
  /** Powers that have yet to land, for the party and again for the GM, and those kept for their results. */
  openPowers: 20,
  landedPowers: 5,
  powersOnHit: 6,
  /** Powers that hits have brought and that wait to be used, for the party and again for the GM. */
  followUps: 200,
  /** The latest wounds, which the GM can still correct. */
  wounds: 60,
  encounters: 100,
  instructions: 50,
  openRollsEach: 50,
  /** Own rolls that are open at once, for the players and again for the NPCs. */
  ownRolls: 64,
  /** Called rolls that are open at once. */
  calledRolls: 128,
  temporaryGrants: 50,
  ruleEntries: 200,
  ruleSetBytes: 60_000,
  /** A rule set as saved, where indentation counts. */
  ruleFileBytes: 600_000,
  commandBytes: 200_000,
  settledRolls: 20,
  undo: 200,
  /** What checking the entries after an undone one may cost. A fight of 60 characters still reaches all the way back. */
  undoWork: 20_000,
  undoneDraws: 1000,
  commandIds: 1000,
} as const;
