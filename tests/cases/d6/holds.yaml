ruleset: d6
cases:
  - name: a grab does no damage, and needs bare hands or a flexible weapon
    cast: {Ana: {melee: 5D, carries: [knife, chain]}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, with: knife, expect: {refused: true}}
      - {do: grab, by: Ana, at: Bo, with: chain, rolls: {Ana.attack: 10}, expect: {Ana.attack.pool: 5D, Ana.is.holding: true, Bo.is.held: true, Bo.wounds: none}}
      - {do: release, by: Ana, at: Bo, expect: {Ana.is.holding: false, Bo.is.held: false}}
  - name: a reflex avoids a grab
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 9}}
      - {do: grab, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 11, Bo.dodge: 12}, expect: {Bo.is.held: false, order: []}}
  - name: the held have five manoeuvres against the holder
    cast: {Ana: {carries: [knife]}, Bo: {strength: 5D, carries: [knife]}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: attack, by: Bo, at: Ana, with: knife, expect: {refused: true}}
      - {do: strangle, by: Bo, at: Ana, expect: {refused: true}}
      - {do: disarm, by: Bo, at: Ana, object: knife, expect: {refused: true}}
      - {do: bite, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 12, Ana.resist: 8}, expect: {Ana.damage.pool: 3D, Ana.wounds: wounded, Bo.is.held: true}}
  - name: two holds are separate, and a fallen holder lets go
    cast: {Ana: {}, Bo: {}, Cruz: {}, Dani: {carries: [shotgun]}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: grab, by: Cruz, at: Bo, rolls: {Cruz.attack: 10}}
      - {do: escape, by: Bo, at: Ana, rolls: {Bo.attack: 12, Ana.oppose: 9}, expect: {Bo.is.held: true, Ana.is.holding: false, Cruz.is.holding: true}}
      - {do: attack, by: Dani, at: Cruz, with: shotgun, rolls: {Dani.attack: 12, Cruz.damage: 20, Cruz.resist: 10}, expect: {Bo.is.held: false}}
      - {do: undo, expect: {Bo.is.held: true, Cruz.wounds: none}}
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
  - name: undoing an old release doesn't double a hold
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: release, by: Ana, at: Bo}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: undo, step: 2}
      - {do: escape, by: Bo, at: Ana, rolls: {Bo.attack: 12, Ana.oppose: 9}, expect: {Bo.is.held: false}}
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
  - name: the GM's numbers are the ones that count
    settings: {neck: 4, asphyxia: 8, snatchMargin: 2}
    cast: {Ana: {}, Bo: {}, Cruz: {carries: [knife]}}
    steps:
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 14, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 7}, expect: {Bo.difficulty: 14, Bo.is.unconscious: true}}
      - {do: disarm, by: Ana, at: Cruz, object: knife, rolls: {Ana.attack: 12, Cruz.oppose: 10}, expect: {Ana.carries: [knife]}}
