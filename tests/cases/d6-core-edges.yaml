ruleset: d6
cases:
  - name: points are limited to two, to those left, and to rolls without Cojones
    cast: {Ana: {points: 3}, Bo: {}}
    steps:
      - {do: check, by: Ana, skill: dodge, points: {Ana.check: [1, 1, 1]}, rolls: {Ana.check: 9}, expect: {refused: true, Ana.points: 3}}
      - {do: check, by: Ana, skill: dodge, cojones: [Ana.check], points: {Ana.check: [1]}, rolls: {Ana.check: 9}, expect: {refused: true, Ana.cojones: 1}}
      - {do: check, by: Ana, skill: dodge, difficulty: 20, points: {Ana.check: [8, 3]}, rolls: {Ana.check: 9},
         expect: {Ana.check.total: 20, Ana.success: true, Ana.points: 1}}
      - {do: check, by: Ana, skill: dodge, points: {Ana.check: [1, 1]}, rolls: {Ana.check: 9}, expect: {refused: true, Ana.points: 1}}
  - name: points count on a roll that had already succeeded
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], points: {Ana.attack: [[6, 2]]}, rolls: {Ana.attack: 10, Bo.dodge: 18, Bo.damage: 4, Bo.resist: 9},
         expect: {Ana.attack.total: 18, Ana.points: 4, Bo.hit: true}}
  - name: one point of Cojones serves one roll
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, partial: true, cojones: [Ana.attack, Ana.dodge], rolls: {Ana.dodge: 12, Ana.attack: 9},
         expect: {refused: true, Ana.cojones: 1, Ana.defence: 10}}
      - {do: attack, by: Ana, at: Bo, partial: true, cojones: [Ana.attack], rolls: {Ana.dodge: 12, Ana.attack: 9},
         expect: {Ana.attack.pool: 5D, Ana.dodge.pool: 2D, Ana.cojones: 0}}
      - {do: defend, by: Ana, cojones: [Ana.dodge], expect: {refused: true, Ana.defence: 12}}
  - name: damage and resistance take neither Cojones nor points
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, cojones: [Bo.resist], rolls: {Ana.attack: 12, Bo.damage: 7, Bo.resist: 7}, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, points: {Bo.resist: [3]}, rolls: {Ana.attack: 12, Bo.damage: 7, Bo.resist: 7}, expect: {refused: true}}
  - name: a reflex takes Cojones or points
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], cojones: [Bo.dodge], rolls: {Ana.attack: 15, Bo.dodge: 16},
         expect: {Bo.dodge.pool: 6D, Bo.cojones: 0, Bo.hit: false}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], points: {Bo.dodge: [2]}, rolls: {Ana.attack: 15, Bo.dodge: 14},
         expect: {Bo.dodge.total: 16, Bo.points: 4, Bo.hit: false}}
  - name: a dodge of less than one die is no reflex, unless Cojones lifts it
    cast: {Ana: {}, Bo: {wounds: severe, dodge: 2D}}
    steps:
      - {do: round, rolls: {Ana.initiative: 18, Bo.initiative: 4}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 10, Bo.damage: 4, Bo.resist: 9}, expect: {Bo.hit: true, Bo.slots: [4]}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], cojones: [Bo.dodge], rolls: {Ana.attack: 10, Bo.dodge: 11},
         expect: {Bo.dodge.pool: 2D, Bo.hit: false, Bo.slots: []}}
  - name: a partial defence needs a die on both rolls, and goes with reloading
    cast: {Ana: {dodge: 1D+2}, Bo: {carries: [pistol], ammo: {pistol: 3}}}
    steps:
      - {do: attack, by: Ana, at: Bo, partial: true, expect: {refused: true}}
      - {do: reload, by: Bo, with: pistol, partial: true, rolls: {Bo.dodge: 11}, expect: {Bo.defence: 11, Bo.pistol.ammo: 16}}
  - name: a free check costs no slot and leaves a stance standing
    cast: {Ana: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 15}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: check, by: Ana, skill: perception, rolls: {Ana.check: 9}, expect: {Ana.slots: [5], Ana.defence: 18}}
      - {do: check, by: Ana, skill: perception, asAction: true, rolls: {Ana.check: 9}, expect: {Ana.slots: [], Ana.defence: 10}}
  - name: the surprised have 3 whatever their stance, no reflex, and their stance back afterwards
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: defend, by: Bo, rolls: {Bo.dodge: 9}}
      - {do: round, surprised: [Bo], rolls: {Ana.initiative: 9}, expect: {Bo.defence: 3, order: [Ana 9]}}
      - {do: pass, by: Bo, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 3, Bo.damage: 4, Bo.resist: 9}, expect: {Bo.hit: true}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 4}, expect: {Bo.is.surprised: false, Bo.defence: 19}}
      - {do: endCombat, expect: {Bo.defence: 10, order: []}}
  - name: outside a combat a scratch lasts two rounds' time, and several don't add up
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.damage: 8, Bo.resist: 7}}
      - {do: wait, seconds: 9, expect: {Bo.is.scratched: true}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.damage: 8, Bo.resist: 7}, expect: {Bo.resist.pool: 3D}}
      - {do: check, by: Bo, skill: dodge, rolls: {Bo.check: 7}, expect: {Bo.check.pool: 2D}}
      - {do: undo, step: 3, expect: {Bo.is.scratched: true}}
      - {do: wait, seconds: 1, expect: {Bo.is.scratched: false}}
  - name: waiting is refused in a combat, and undoing a round brings a scratch back
    cast: {Ana: {}, Bo: {wounds: wounded}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 8}}
      - {do: wait, seconds: 60, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.damage: 8, Bo.resist: 7}, expect: {Bo.wounds: wounded}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 5}, expect: {Bo.initiative.pool: 1D}}
      - {do: round, rolls: {Ana.initiative: 7, Bo.initiative: 8}, expect: {Bo.is.scratched: false}}
      - {do: undo, expect: {Bo.is.scratched: true, order: [Ana 9, Bo 5]}}
  - name: a lighter wound moves the level up one, as far as dead
    cast: {Ana: {}, Bo: {wounds: incapacitated}}
    steps:
      - {do: defend, by: Bo, expect: {refused: true, Bo.is.helpless: true}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 3, Bo.damage: 11, Bo.resist: 7}, expect: {Bo.wounds: mortal}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 3, Bo.damage: 11, Bo.resist: 7}, expect: {Bo.wounds: dead}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 3, Bo.damage: 11, Bo.resist: 7}, expect: {Bo.wounds: dead}}
  - name: undoing an old action doesn't bring back a stance that a later one would have ended
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 25, Bo.initiative: 4}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 5}}
      - {do: pass, by: Ana}
      - {do: undo, step: 3, expect: {Ana.defence: 10, Ana.slots: [5]}}
      - {do: undo, step: 1, expect: {refused: true}}
  - name: an undone stance stays gone when the action that ended it is undone
    cast: {Ana: {}}
    steps:
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: pass, by: Ana}
      - {do: undo, step: 1, expect: {refused: false}}
      - {do: undo, step: 2, expect: {Ana.defence: 10}}
  - name: a reload can't be undone once its bullets are fired, and an undone shot never overfills
    cast: {Ana: {carries: [revolver], ammo: {revolver: 1}}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: revolver, rolls: {Ana.attack: 5}}
      - {do: reload, by: Ana, with: revolver}
      - {do: attack, by: Ana, at: Bo, with: revolver, rolls: {Ana.attack: 5}}
      - {do: undo, step: 2, expect: {refused: true}}
      - {do: undo, step: 3, expect: {Ana.revolver.ammo: 6}}
      - {do: undo, step: 1, expect: {Ana.revolver.ammo: 6}}
  - name: undoing a round gives back what was spent on initiative
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, cojones: [Ana.initiative], points: {Bo.initiative: [2, 3]}, rolls: {Ana.initiative: 20, Bo.initiative: 9}}
      - {do: undo, expect: {Ana.cojones: 1, Bo.points: 5, order: []}}
  - name: weapons that can't be used, and limits that are kept
    cast: {Ana: {carries: [pistol, pistol, bat], ammo: {pistol2: 2}, holstered: [pistol], strength: 5D+2}, Bo: {armour: +2}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: shotgun, expect: {refused: true}}
      - {do: attack, by: Ana, at: Ana, expect: {refused: true}}
      - {do: reload, by: Ana, with: bat, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol2, visibility: 2, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol2, visibility: 13, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol2, visibility: 12, rolls: {Ana.attack: 9}, expect: {Bo.difficulty: 22, Ana.pistol2.ammo: 1, Ana.pistol.ammo: 16}}
      - {do: attack, by: Ana, at: Bo, with: bat, range: 1, rolls: {Ana.attack: 10, Bo.damage: 9, Bo.resist: 9},
         expect: {Bo.difficulty: 10, Bo.damage.pool: 4D+1, Bo.resist.pool: 3D+2}}
  - name: no difficulty is below 1, and no damage below 1D
    cast: {Ana: {carries: [pistol], strength: "+2"}, Bo: {helpless: true}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 1, rolls: {Ana.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.difficulty: 1}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.damage.pool: 1D}}
  - name: a cancelling 1 reaches damage, and a lone die
    settings: {wildOne: cancel}
    cast: {Ana: {dexterity: 1D}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: [1], Bo.initiative: 9}, expect: {Ana.slots: [0]}}
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: [1, 6], Ana.resist: [1, 4, 2]},
         expect: {Ana.damage.total: 0, Ana.resist.total: 2}}
  - name: the GM's numbers are the ones played
    settings: {mediumRange: 7, woundedFrom: 2, shotBullets: 2}
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 12, rolls: {Ana.attack: 17, Bo.damage: 11, Bo.resist: 9},
         expect: {Bo.difficulty: 17, Bo.wounds: wounded, Ana.pistol.ammo: 14}}
