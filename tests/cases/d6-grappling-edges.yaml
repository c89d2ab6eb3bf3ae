ruleset: d6
cases:
  - name: a grab that misses holds nothing, and one hold is not taken twice
    cast: {Ana: {brawling: 4D+1}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Ana, expect: {refused: true}}
      - {do: release, by: Ana, at: Bo, expect: {refused: true}}
      - {do: escape, by: Bo, at: Ana, expect: {refused: true}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 4D+1, Bo.difficulty: 10, Bo.hit: false, Bo.is.held: false}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}, expect: {Bo.hit: true, Bo.defence: 10, Bo.is.helpless: false}}
      - {do: grab, by: Ana, at: Bo, expect: {refused: true}}
      - {do: grab, by: Bo, at: Ana, expect: {refused: true}}
  - name: only a grab takes a weapon, which must be drawn
    cast: {Ana: {melee: 5D, carries: [chain], holstered: [chain]}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, with: chain, expect: {refused: true}}
      - {do: grab, by: Ana, at: Bo, with: chain, quickDraw: true, offHand: true, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D}}
      - {do: grab, by: Ana, at: Bo, with: chain, rolls: {Ana.attack: 10}, expect: {Ana.attack.pool: 5D}}
      - {do: strangle, by: Ana, at: Bo, with: chain, expect: {refused: true}}
      - {do: lock, by: Ana, at: Bo, with: chain, expect: {refused: true}}
      - {do: bite, by: Ana, at: Bo, with: chain, expect: {refused: true}}
  - name: the held may still act against others
    cast: {Ana: {}, Bo: {carries: [pistol]}, Cruz: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: aim, by: Bo, at: Ana, expect: {refused: true}}
      - {do: pin, by: Bo, at: Ana, expect: {refused: true}}
      - {do: crush, by: Bo, at: Ana, expect: {refused: true}}
      - {do: attack, by: Bo, at: Cruz, with: pistol, rolls: {Bo.attack: 5}, expect: {Bo.pistol.ammo: 15}}
      - {do: defend, by: Bo, rolls: {Bo.dodge: 8}, expect: {Bo.defence: 18}}
      - {do: grab, by: Bo, at: Cruz, rolls: {Bo.attack: 10}, expect: {Bo.is.held: true, Bo.is.holding: true}}
      - {do: knockDown, by: Bo, at: Ana, rolls: {Bo.attack: 12, Ana.oppose: 9, Ana.damage: 5, Ana.resist: 9}, expect: {Ana.is.prone: true, Bo.is.held: true}}
  - name: a held thing can't be used, and is not a hold on the body
    cast: {Ana: {}, Bo: {carries: [pistol, knife]}, Cruz: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, object: axe, expect: {refused: true}}
      - {do: grab, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 10}, expect: {Ana.is.holding: true, Bo.is.held: true}}
      - {do: attack, by: Bo, at: Cruz, with: pistol, expect: {refused: true}}
      - {do: attack, by: Bo, at: Cruz, with: knife, rolls: {Bo.attack: 5}}
      - {do: crush, by: Ana, at: Bo, expect: {refused: true}}
      - {do: pin, by: Ana, at: Bo, expect: {refused: true}}
      - {do: lock, by: Ana, at: Bo, expect: {refused: true}}
      - {do: disarm, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 15, Bo.oppose: 10}, expect: {Ana.carries: [pistol], Bo.is.held: false}}
      - {do: undo, expect: {Bo.carries: [knife, pistol], Bo.is.held: true}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: attack, by: Bo, at: Cruz, with: pistol, rolls: {Bo.attack: 5}}
      - {do: release, by: Ana, at: Bo, expect: {Bo.is.held: false}}
  - name: releasing is free, keeps a stance, and ends all that rode on the hold
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 41, Bo.initiative: 4}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: pin, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.oppose: 9}}
      - {do: pin, by: Ana, at: Bo, expect: {refused: true}}
      - {do: crush, by: Ana, at: Bo, rolls: {Bo.damage: 5, Bo.resist: 9}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: release, by: Ana, at: Bo, expect: {Ana.slots: [1], Ana.defence: 18, Bo.is.pinned: false, Bo.defence: 10}}
      - {do: round, rolls: {Ana.initiative: 8, Bo.initiative: 9}}
  - name: easing off keeps the hold, and doesn't allow a second crush in the round
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 4}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: ease, by: Ana, at: Bo, expect: {refused: true}}
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 4}}
      - {do: crush, by: Ana, at: Bo, rolls: {Bo.damage: 5, Bo.resist: 9}}
      - {do: round, rolls: {Bo.damage: 5, Bo.resist: 9, Ana.initiative: 25, Bo.initiative: 4}}
      - {do: crush, by: Ana, at: Bo, expect: {refused: true}}
      - {do: ease, by: Ana, at: Bo, expect: {Bo.is.held: true, Ana.slots: [25, 15, 5]}}
      - {do: crush, by: Ana, at: Bo, expect: {refused: true}}
      - {do: release, by: Ana, at: Bo}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: crush, by: Ana, at: Bo, expect: {refused: true}}
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 4}}
      - {do: crush, by: Ana, at: Bo, rolls: {Bo.damage: 5, Bo.resist: 9}, expect: {refused: false}}
  - name: a round starts with what runs out, then the damage of holds, then initiative
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: crush, by: Ana, at: Bo, rolls: {Bo.damage: 5, Bo.resist: 9}}
      - {do: round, rolls: {Bo.damage: 10, Bo.resist: 9, Ana.initiative: 10, Bo.initiative: 4}, expect: {Bo.initiative.pool: 2D}}
      - {do: round, rolls: {Bo.damage: 18, Bo.resist: 9, Ana.initiative: 10}, expect: {Bo.wounds: incapacitated, order: [Ana 10]}}
      - {do: round, rolls: {Bo.damage: 25, Bo.resist: 9, Ana.initiative: 10}, expect: {Bo.wounds: dead}}
      - {do: round, rolls: {Ana.initiative: 10}, expect: {Ana.is.holding: false}}
  - name: two holders hurt one victim in a round
    cast: {Ana: {strength: 5D}, Bo: {}, Cruz: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: crush, by: Ana, at: Bo, rolls: {Bo.damage: 5, Bo.resist: 9}}
      - {do: strangle, by: Cruz, at: Bo, rolls: {Cruz.attack: 19, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 5}}
      - {do: round, rolls: {Bo.damage: 13, Bo.resist: 9, Bo.damage2: 13, Bo.resist2: 9, Bo.stamina: 10, Ana.initiative: 9, Bo.initiative: 4, Cruz.initiative: 8},
         expect: {Bo.damage.pool: 3D, Bo.damage2.pool: 2D, Bo.wounds: severe, Bo.stamina.pool: 1D, Bo.is.unconscious: false}}
  - name: a holder who is crushed senseless stops crushing at once
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: grab, by: Bo, at: Cruz, rolls: {Bo.attack: 10}}
      - {do: crush, by: Bo, at: Cruz, rolls: {Cruz.damage: 5, Cruz.resist: 9}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: crush, by: Ana, at: Bo, rolls: {Bo.damage: 5, Bo.resist: 9}}
      - {do: round, rolls: {Bo.damage: 18, Bo.resist: 9, Ana.initiative: 9, Cruz.initiative: 8}, expect: {Cruz.is.held: false}}
      - {do: undo, expect: {Cruz.is.held: true, Bo.wounds: none}}
  - name: asphyxia lasts until the GM ends it, and starts over with a new strangle
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 25, Bo.initiative: 4}}
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 18}, expect: {Bo.hit: false, Bo.is.held: false}}
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 19, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 5}}
      - {do: release, by: Ana, at: Bo}
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 19, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 5}, expect: {Bo.is.unconscious: false}}
      - {do: round, points: {Bo.stamina: [1]}, rolls: {Bo.damage: 5, Bo.resist: 9, Bo.stamina: 8, Ana.initiative: 10},
         expect: {Bo.stamina.total: 9, Bo.points: 4, Bo.is.unconscious: true, Bo.defence: 3}}
      - {do: round, rolls: {Bo.damage: 5, Bo.resist: 9, Ana.initiative: 10}}
      - {do: endCombat, expect: {Bo.is.held: false, Ana.is.holding: false}}
      - {do: wait, seconds: 86400, expect: {Bo.is.unconscious: true}}
  - name: a missed strangle keeps the hold that there was
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 18}, expect: {Bo.is.held: true}}
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 19, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 9}}
      - {do: undo, step: 3, expect: {Bo.is.held: true}}
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 4}}
  - name: a pin or a lock rests on its grab
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: pin, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.oppose: 9}, expect: {Ana.success: true}}
      - {do: lock, by: Ana, at: Bo, rolls: {Ana.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.difficulty: 3, Bo.is.locked: true, Bo.is.pinned: true}}
      - {do: undo, step: 1, expect: {refused: true}}
      # Without the pin, the lock's 3 misses, and a holder who misses loses the hold.
      - {do: undo, step: 2, expect: {Bo.is.pinned: false, Bo.is.locked: false, Bo.is.held: false}}
      - {do: undo, step: 1, expect: {refused: true}}
      - {do: undo, step: 3, expect: {Bo.is.locked: false, Bo.is.held: true}}
      - {do: undo, step: 1, expect: {Bo.is.held: false, Ana.is.holding: false}}
  - name: undoing an old release doesn't double a hold
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: release, by: Ana, at: Bo}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: undo, step: 2}
      - {do: escape, by: Bo, at: Ana, rolls: {Bo.attack: 12, Ana.oppose: 9}, expect: {Bo.is.held: false}}
  - name: the pinned may pass, have no reflex, and let go of whoever they held
    cast: {Ana: {}, Bo: {carries: [pistol]}, Cruz: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 20, Bo.initiative: 25, Cruz.initiative: 5}}
      - {do: grab, by: Bo, at: Cruz, rolls: {Bo.attack: 10}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}, expect: {Cruz.is.held: true}}
      - {do: pin, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.oppose: 9}, expect: {Bo.is.helpless: true, Cruz.is.held: false}}
      - {do: defend, by: Bo, expect: {refused: true}}
      - {do: reload, by: Bo, with: pistol, expect: {refused: true}}
      - {do: posture, by: Bo, to: crouched, expect: {refused: true}}
      - {do: bite, by: Cruz, at: Bo, reflex: [Bo], rolls: {Cruz.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.hit: true, Bo.slots: [15, 5]}}
      - {do: pass, by: Bo, expect: {Bo.slots: [5]}}
      - {do: undo, step: 4, expect: {Cruz.is.held: true, Bo.is.pinned: false}}
  - name: a lock that is dodged frees the victim too
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: lock, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 10, Bo.dodge: 11}, expect: {Bo.hit: false, Bo.is.held: false}}
  - name: a lock's pain stands in the way of every escape
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: grab, by: Cruz, at: Bo, rolls: {Cruz.attack: 10}}
      - {do: lock, by: Ana, at: Bo, rolls: {Ana.attack: 10, Bo.damage: 5, Bo.resist: 9}}
      - {do: lock, by: Bo, at: Ana, expect: {refused: true}}
      - {do: escape, by: Bo, at: Cruz, rolls: {Bo.willpower: 10}, expect: {Bo.success: false}}
      - {do: escape, by: Bo, at: Cruz, rolls: {Bo.willpower: 11, Bo.attack: 9, Cruz.oppose: 9}, expect: {Bo.success: false}}
      - {do: escape, by: Bo, at: Cruz, rolls: {Bo.willpower: 11, Bo.attack: 10, Cruz.oppose: 9}, expect: {Bo.success: true, Cruz.is.holding: false, Bo.is.locked: true}}
  - name: a throw ends only the hold between the two, and only if it succeeds
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: grab, by: Cruz, at: Bo, rolls: {Cruz.attack: 10}}
      - {do: throw, by: Ana, at: Bo, rolls: {Ana.attack: 9, Bo.oppose: 9}, expect: {Ana.is.holding: true, Bo.is.prone: false}}
      - {do: throw, by: Ana, at: Bo, surface: 2, rolls: {Ana.attack: 10, Bo.oppose: 9, Bo.damage: 8, Bo.resist: 9},
         expect: {Bo.damage.pool: 5D, Ana.is.holding: false, Cruz.is.holding: true}}
  - name: each side rolls only what its manoeuvre allows
    cast: {Ana: {brawling: 4D, melee: 5D, carries: [knife]}, Bo: {strength: 2D, brawling: 4D+1, contortion: 6D, carries: [knife]}}
    steps:
      - {do: disarm, by: Ana, at: Bo, object: knife, using: melee, against: strength, rolls: {Ana.attack: 9, Bo.oppose: 9}, expect: {Ana.attack.pool: 5D, Bo.oppose.pool: 2D, Bo.carries: [knife]}}
      - {do: disarm, by: Ana, at: Bo, object: knife, against: brawling, expect: {refused: true}}
      - {do: throw, by: Ana, at: Bo, using: melee, expect: {refused: true}}
      - {do: throw, by: Ana, at: Bo, using: brawling, against: brawling, rolls: {Ana.attack: 9, Bo.oppose: 9}, expect: {Ana.attack.pool: 4D, Bo.oppose.pool: 4D+1}}
      - {do: knockDown, by: Ana, at: Bo, against: strength, expect: {refused: true}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: pin, by: Ana, at: Bo, using: brawling, expect: {refused: true}}
      - {do: escape, by: Bo, at: Ana, against: agility, expect: {refused: true}}
      - {do: escape, by: Bo, at: Ana, using: agility, against: brawling, rolls: {Bo.attack: 9, Ana.oppose: 9}, expect: {Bo.attack.pool: 3D, Ana.oppose.pool: 4D}}
  - name: the prone resist with half their dice, and never with less than one
    cast: {Ana: {}, Bo: {agility: 4D+2}, Cruz: {agility: 2D, wounds: severe}}
    steps:
      - {do: posture, by: Bo, to: prone}
      - {do: throw, by: Ana, at: Bo, rolls: {Ana.attack: 9, Bo.oppose: 9}, expect: {Ana.attack.pool: 3D, Bo.oppose.pool: 2D}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 5D, Bo.difficulty: 10}}
      - {do: knockDown, by: Ana, at: Cruz, rolls: {Ana.attack: 4, Cruz.oppose: 4}, expect: {Cruz.oppose.pool: 1D}}
      - {do: grab, by: Cruz, at: Ana, expect: {refused: true}}
  - name: the incapacitated don't resist, and the merely helpless do
    cast: {Ana: {}, Bo: {wounds: incapacitated, carries: [pistol]}, Cruz: {helpless: true}}
    steps:
      - {do: disarm, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 5}, expect: {Ana.success: true, Ana.carries: [pistol]}}
      - {do: knockDown, by: Ana, at: Cruz, rolls: {Ana.attack: 9, Cruz.oppose: 9}, expect: {Ana.success: false}}
  - name: both sides of an opposed roll may spend, and no reflex answers it
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: knockDown, by: Ana, at: Bo, points: {Ana.attack: [4], Bo.oppose: [2, 1]}, rolls: {Ana.attack: 9, Bo.oppose: 10},
         expect: {Ana.attack.total: 13, Bo.oppose.total: 13, Ana.success: false, Ana.points: 4, Bo.points: 3}}
      - {do: knockDown, by: Ana, at: Bo, reflex: [Bo], cojones: [Ana.attack, Bo.oppose], rolls: {Ana.attack: 21, Bo.oppose: 20, Bo.damage: 5, Bo.resist: 9},
         expect: {Ana.attack.pool: 6D, Bo.oppose.pool: 6D, Ana.cojones: 0, Bo.cojones: 0, Bo.is.prone: true}}
      - {do: knockDown, by: Ana, at: Bo, cojones: [Bo.oppose], expect: {refused: true}}
  - name: manoeuvres take aim, helpers, all-out attack and partial defence
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: aim, by: Ana, at: Bo}
      - {do: assist, by: Cruz, for: Ana, skill: brawling, rolls: {Cruz.check: 11}}
      - {do: knockDown, by: Ana, at: Bo, allOut: true, rolls: {Ana.attack: 20, Bo.oppose: 9, Bo.damage: 5, Bo.resist: 9},
         expect: {Ana.attack.pool: 7D, Bo.damage.pool: 4D, Ana.defence: 4}}
      - {do: grab, by: Ana, at: Cruz, allOut: true, partial: true, expect: {refused: true}}
      - {do: grab, by: Ana, at: Cruz, partial: true, rolls: {Ana.attack: 10, Ana.dodge: 12}, expect: {Ana.attack.pool: 2D, Ana.defence: 12}}
      - {do: crush, by: Ana, at: Cruz, allOut: true, rolls: {Cruz.damage: 5, Cruz.resist: 9}, expect: {Cruz.damage.pool: 3D}}
      - {do: round, rolls: {Cruz.damage: 5, Cruz.resist: 9, Ana.initiative: 9, Bo.initiative: 8, Cruz.initiative: 7}, expect: {Cruz.damage.pool: 2D}}
  - name: what changes difficulty counts only against Defence
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: bite, by: Ana, at: Bo, visibility: 3, location: head, rolls: {Ana.attack: 17, Bo.damage: 8, Bo.resist: 9}, expect: {Bo.difficulty: 17, Bo.damage.pool: 6D}}
      - {do: throw, by: Ana, at: Bo, visibility: 6, rolls: {Ana.attack: 10, Bo.oppose: 9, Bo.damage: 5, Bo.resist: 9}, expect: {Ana.success: true}}
  - name: a stunning strangle has two Stamina rolls
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: strangle, by: Ana, at: Bo, stun: true, rolls: {Ana.attack: 28, Bo.damage: 5, Bo.resist: 4, Bo.stamina: 4, Bo.stamina2: 9},
         expect: {Bo.damage.pool: 1D, Bo.is.stunned: true, Bo.stamina2.total: 5, Bo.is.unconscious: false}}
  - name: only what is in the hand can be taken, and a snatched weapon is ready to use
    cast: {Ana: {carries: [pistol]}, Bo: {carries: [pistol, knife], holstered: [knife], ammo: {pistol: 7}}, Cruz: {}}
    steps:
      - {do: disarm, by: Ana, at: Bo, object: knife, expect: {refused: true}}
      - {do: disarm, by: Ana, at: Cruz, expect: {refused: true}}
      - {do: disarm, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 15, Bo.oppose: 10}, expect: {Ana.carries: [pistol, pistol2], Ana.pistol.ammo: 16, Ana.pistol2.ammo: 7}}
      - {do: attack, by: Bo, at: Ana, with: pistol, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol2, rolls: {Ana.attack: 5}, expect: {Ana.pistol2.ammo: 6}}
      - {do: undo, step: 3, expect: {refused: true}}
  - name: picking up a dropped weapon takes an action
    cast: {Ana: {}, Bo: {carries: [pistol], ammo: {pistol: 7}}, Cruz: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 9, Cruz.initiative: 8}}
      - {do: disarm, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 11, Bo.oppose: 10}, expect: {Bo.carries: []}}
      - {do: pickUp, by: Cruz, object: pistol, expect: {Cruz.carries: [pistol], Cruz.pistol.ammo: 7, Cruz.slots: []}}
      - {do: pickUp, by: Bo, object: pistol, expect: {refused: true}}
      - {do: undo, step: 2, expect: {refused: true}}
      - {do: undo, step: 3, expect: {Cruz.carries: []}}
      - {do: undo, step: 2, expect: {Bo.carries: [pistol], Bo.pistol.ammo: 7}}
      - {do: pickUp, by: Cruz, object: pistol, expect: {refused: true}}
  - name: the GM's numbers are the ones that count
    settings: {neck: 4, asphyxia: 8, snatchMargin: 2}
    cast: {Ana: {}, Bo: {}, Cruz: {carries: [knife]}}
    steps:
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 14, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 7}, expect: {Bo.difficulty: 14, Bo.is.unconscious: true}}
      - {do: disarm, by: Ana, at: Cruz, object: knife, rolls: {Ana.attack: 12, Cruz.oppose: 10}, expect: {Ana.carries: [knife]}}
