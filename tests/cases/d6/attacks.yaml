ruleset: d6
cases:
  - name: the edges of the ranges
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 2.9, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 5}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 3, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 10}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 8, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 10}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 16, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 15}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 24, visibility: 6, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 26}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 25, expect: {refused: true, Ana.pistol.ammo: 11}}
  - name: an empty weapon is refused, and reloading is an action
    cast: {Ana: {carries: [revolver], ammo: {revolver: 1}}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 21, Bo.initiative: 4}}
      - {do: attack, by: Ana, at: Bo, with: revolver, rolls: {Ana.attack: 6}, expect: {Ana.revolver.ammo: 0}}
      - {do: attack, by: Ana, at: Bo, with: revolver, expect: {refused: true, Ana.slots: [11, 1]}}
      - {do: reload, by: Ana, with: revolver, expect: {Ana.revolver.ammo: 6, Ana.slots: [1]}}
  - name: friendly fire within the cover's margin
    cast: {Ana: {carries: [smg]}, Bo: {}, Cruz: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Cruz, cover: 6, rolls: {Ana.attack: 9}, expect: {Bo.difficulty: 16, Cruz.wounds: none}}
      - {do: attack, by: Ana, at: Bo, with: smg, mode: burst, ally: Cruz, cover: 6, rolls: {Ana.attack: 7, Cruz.damage: 14, Cruz.resist: 10},
         expect: {Bo.difficulty: 13, Bo.hit: false, Cruz.damage.pool: 3D+2, Cruz.wounds: wounded}}
  - name: called shots
    cast: {Ana: {carries: [pistol]}, Bo: {strength: 8D}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, location: head, rolls: {Ana.attack: 14, Bo.damage: 20, Bo.resist: 30}, expect: {Bo.difficulty: 14, Bo.damage.pool: 7D+2}}
      - {do: attack, by: Ana, at: Bo, with: pistol, location: limb, rolls: {Ana.attack: 14, Bo.damage: 9, Bo.resist: 30}, expect: {Bo.difficulty: 14, Bo.damage.pool: 2D+2}}
      - {do: attack, by: Ana, at: Bo, with: pistol, location: hand, rolls: {Ana.attack: 28, Bo.damage: 9, Bo.resist: 30}, expect: {Bo.difficulty: 28, Bo.damage.pool: 2D+2}}
      - {do: attack, by: Ana, at: Bo, with: pistol, location: heart, rolls: {Ana.attack: 22, Bo.damage: 20, Bo.resist: 30}, expect: {Bo.difficulty: 22, Bo.damage.pool: 7D+2}}
  - name: an all-out attack
    cast: {Ana: {passive: 6, carries: [knife, pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: knife, allOut: true, rolls: {Ana.attack: 14, Bo.damage: 9, Bo.resist: 12},
         expect: {Ana.attack.pool: 4D, Bo.damage.pool: 4D, Ana.defence: 1}}
      - {do: attack, by: Ana, at: Bo, with: pistol, allOut: true, rolls: {Ana.attack: 14, Bo.damage: 9, Bo.resist: 12},
         expect: {Ana.attack.pool: 4D, Bo.damage.pool: 3D+2}}
      - {do: attack, by: Ana, at: Bo, allOut: true, partial: true, expect: {refused: true, Ana.defence: 1}}
      - {do: pass, by: Ana, expect: {Ana.defence: 6}}
  - name: drawing, a quick draw and the off hand
    cast: {Ana: {firearms: 5D+1, carries: [pistol, knife], holstered: [pistol, knife]}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 23, Bo.initiative: 3}}
      - {do: attack, by: Ana, at: Bo, with: pistol, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, quickDraw: true, offHand: true, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D+1}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 5D+1}}
      - {do: draw, by: Ana, with: knife, expect: {Ana.slots: []}}
  - name: a weapon in each hand
    cast: {Ana: {firearms: 5D+2, carries: [pistol, revolver, shotgun]}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 12, Bo.initiative: 3}}
      - {do: attack, by: Ana, at: Bo, with: shotgun, second: pistol, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: revolver, rolls: {Ana.attack: 9, Ana.attack2: 10, Bo.damage2: 16, Bo.resist2: 10},
         expect: {Ana.attack.pool: 3D, Ana.attack2.pool: 2D, Bo.hit: false, Bo.hit2: true, Bo.damage2.pool: 5D,
                  Ana.slots: [2], Ana.pistol.ammo: 15, Ana.revolver.ammo: 5}}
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
  - name: friendly fire is plain damage, with no reflex, and never follows a dodge
    cast: {Ana: {carries: [smg, knife]}, Bo: {}, Cruz: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Cruz, cover: 5, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Cruz, cover: 13, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Bo, cover: 6, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: knife, ally: Cruz, cover: 6, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Cruz, cover: 6, reflex: [Bo], rolls: {Ana.attack: 16, Bo.dodge: 17}, expect: {Bo.hit: false}}
      - {do: attack, by: Ana, at: Bo, with: smg, mode: auto, location: head, stun: true, ally: Cruz, cover: 12, reflex: [Cruz],
         rolls: {Ana.attack: 17, Cruz.damage: 14, Cruz.resist: 5},
         expect: {Bo.difficulty: 29, Cruz.damage.pool: 3D+2, Cruz.damage.total: 14, Cruz.wounds: incapacitated}}
  - name: an ally may cover only one of several targets
    cast: {Ana: {carries: [smg]}, Bo: {}, Cruz: {}, Dani: {}}
    steps:
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: auto, ally: Dani, cover: [0, 6], rolls: {Ana.attack: 9}, expect: {Bo.difficulty: 10, Cruz.difficulty: 21}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: auto, ally: Dani, cover: [0, 6],
         rolls: {Ana.attack: 15, Bo.damage: 9, Bo.resist: 9, Dani.damage: 14, Dani.resist: 10}, expect: {Dani.wounds: wounded, Dani.damage.pool: 3D+2}}
  - name: an eye is as hard as the heart, and a limb leaves at least a die
    cast: {Ana: {strength: 2D, carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, location: eye, rolls: {Ana.attack: 22, Bo.damage: 9, Bo.resist: 9}, expect: {Bo.difficulty: 22, Bo.damage.pool: 7D+2}}
      - {do: attack, by: Ana, at: Bo, location: limb, stun: true, rolls: {Ana.attack: 23, Bo.damage: 3, Bo.resist: 9}, expect: {Bo.damage.pool: 1D}}
  - name: an all-out attacker stays exposed into the next round, and through a reflex
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 18}}
      - {do: attack, by: Ana, at: Bo, allOut: true, rolls: {Ana.attack: 10, Bo.damage: 9, Bo.resist: 9}, expect: {Bo.damage.pool: 3D}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 18}}
      - {do: attack, by: Bo, at: Ana, reflex: [Ana], rolls: {Bo.attack: 4, Ana.dodge: 5}, expect: {Ana.difficulty: 4, Ana.defence: 4}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 18}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 5}, expect: {Ana.defence: 15}}
  - name: only the first of two weapons gets aim and help, and each has its own skill, damage and reflex
    cast: {Ana: {firearms: 6D+2, melee: 7D, carries: [pistol, knife]}, Bo: {}, Cruz: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, second: pistol, expect: {refused: true}}
      - {do: aim, by: Ana, at: Bo}
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 10}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: knife, range: 1, allOut: true, reflex: [Bo],
         rolls: {Ana.attack: 9, Bo.dodge: 10, Ana.attack2: 12, Bo.dodge2: 12, Bo.damage2: 14, Bo.resist2: 10},
         expect: {Ana.attack.pool: 6D, Ana.attack2.pool: 4D, Bo.difficulty: 5, Bo.difficulty2: 10, Bo.hit: false, Bo.hit2: true, Bo.damage2.pool: 4D}}
  - name: two weapons need dice, bullets and a draw for each
    cast:
      Ana: {firearms: 5D, carries: [pistol, pistol, revolver], ammo: {revolver: 0}, holstered: [pistol2]}
      Bo: {passive: 30, firearms: 2D, carries: [pistol, pistol]}
    steps:
      - {do: attack, by: Bo, at: Ana, with: pistol, second: pistol2, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: revolver, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: pistol2, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: pistol2, quickDraw: true, cojones: [Ana.attack2], rolls: {Ana.attack: 9, Ana.attack2: 9},
         expect: {Ana.attack.pool: 3D, Ana.attack2.pool: 3D, Ana.pistol2.ammo: 15}}
      - {do: draw, by: Ana, with: pistol2, expect: {refused: true}}
      - {do: undo}
      - {do: draw, by: Ana, with: pistol2, expect: {refused: false}}
