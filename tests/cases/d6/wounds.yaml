ruleset: d6
cases:
  - name: the edges of the wound table
    cast: {Ana: {carries: [shotgun, axe]}, Bo: {armour: 1D+2, strength: 2D+2}, Cruz: {}, Dani: {}, Eva: {}, Fer: {}, Gil: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: shotgun, rolls: {Ana.attack: 10, Bo.damage: 13, Bo.resist: 10},
         expect: {Bo.resist.pool: 4D+1, Bo.is.scratched: true, Bo.wounds: none}}
      - {do: attack, by: Ana, at: Cruz, with: shotgun, rolls: {Ana.attack: 10, Cruz.damage: 14, Cruz.resist: 10}, expect: {Cruz.wounds: wounded}}
      - {do: attack, by: Ana, at: Dani, with: shotgun, rolls: {Ana.attack: 10, Dani.damage: 18, Dani.resist: 10}, expect: {Dani.wounds: wounded}}
      - {do: attack, by: Ana, at: Eva, with: shotgun, rolls: {Ana.attack: 10, Eva.damage: 19, Eva.resist: 10}, expect: {Eva.wounds: incapacitated, Eva.defence: 3}}
      - {do: attack, by: Ana, at: Fer, with: shotgun, rolls: {Ana.attack: 10, Fer.damage: 25, Fer.resist: 10}, expect: {Fer.wounds: mortal}}
      - {do: attack, by: Ana, at: Gil, with: axe, rolls: {Ana.attack: 10, Gil.damage: 26, Gil.resist: 10}, expect: {Gil.damage.pool: 5D, Gil.wounds: dead}}
  - name: wounds add up, cost dice, and take the fallen out of the order
    cast: {Ana: {carries: [pistol]}, Bo: {dodge: 4D}}
    steps:
      - {do: round, rolls: {Ana.initiative: 18, Bo.initiative: 7}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 12, Bo.damage: 14, Bo.resist: 9}, expect: {Bo.wounds: wounded}}
      - {do: attack, by: Ana, at: Bo, with: pistol, reflex: [Bo], rolls: {Ana.attack: 12, Bo.dodge: 8, Bo.damage: 14, Bo.resist: 9},
         expect: {Bo.dodge.pool: 3D, Bo.resist.pool: 3D, Bo.wounds: severe}}
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 4}, expect: {Bo.initiative.pool: 1D}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 12, Bo.damage: 14, Bo.resist: 9}, expect: {Bo.wounds: incapacitated, order: []}}
      - {do: round, rolls: {Ana.initiative: 10}, expect: {order: [Ana 10]}}
  - name: below one die an action is refused, but initiative is rolled
    cast: {Ana: {wounds: severe, agility: 2D+2, dexterity: 2D}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 3, Bo.initiative: 9}, expect: {Ana.initiative.pool: 1D}}
      - {do: attack, by: Ana, at: Bo, expect: {refused: true, Ana.slots: [3]}}
  - name: a scratch lasts through the next round
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 8}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.damage: 8, Bo.resist: 7}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 8}, expect: {Bo.initiative.pool: 2D}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 8}, expect: {Bo.initiative.pool: 3D, Bo.is.scratched: false}}
  - name: a stunning scratch halves totals for as many rounds as the margin
    cast: {Ana: {carries: [axe]}, Bo: {stamina: 3D+1}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 8}}
      - {do: attack, by: Ana, at: Bo, with: axe, stun: true, rolls: {Ana.attack: 19, Bo.damage: 11, Bo.resist: 9, Bo.stamina: 10},
         expect: {Bo.difficulty: 19, Bo.damage.pool: 3D, Bo.stamina.pool: 3D+1, Bo.is.stunned: true}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 11}, expect: {Bo.initiative.total: 6, Bo.slots: [6]}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 11}, expect: {Bo.is.stunned: false, Bo.slots: [11, 1]}}
  - name: a stunning wound knocks out, and is never worse than Herido
    cast: {Ana: {carries: [axe]}, Bo: {}, Cruz: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: axe, stun: true, rolls: {Ana.attack: 19, Bo.damage: 17, Bo.resist: 4, Bo.stamina: 15},
         expect: {Bo.wounds: wounded, Bo.is.unconscious: true, Bo.defence: 3}}
      - {do: attack, by: Ana, at: Cruz, with: axe, stun: true, rolls: {Ana.attack: 19, Cruz.damage: 12, Cruz.resist: 7, Cruz.stamina: 12},
         expect: {Cruz.wounds: wounded, Cruz.is.unconscious: false}}
      - {do: wait, seconds: 60, expect: {Bo.is.unconscious: true}}
      - {do: wait, seconds: 70, expect: {Bo.is.unconscious: false}}
  - name: Medicine lowers a wound by one level
    cast: {Ana: {medicine: 5D}, Bo: {wounds: incapacitated}}
    steps:
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 19}, expect: {Ana.success: false, Bo.wounds: incapacitated}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 20}, expect: {Bo.wounds: severe, Bo.defence: 10}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 15}, expect: {Bo.wounds: wounded}}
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
  - name: the stunned halve totals after points, but not damage or resistance
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, stun: true, rolls: {Ana.attack: 19, Bo.damage: 5, Bo.resist: 5}, expect: {Bo.is.stunned: false}}
      - {do: attack, by: Ana, at: Bo, stun: true, rolls: {Ana.attack: 19, Bo.damage: 5, Bo.resist: 4, Bo.stamina: 3}, expect: {Bo.is.stunned: true, Bo.stamina.total: 3}}
      - {do: attack, by: Bo, at: Ana, points: {Bo.attack: [4, 5]}, rolls: {Bo.attack: 10, Ana.damage: 9, Ana.resist: 9},
         expect: {Bo.attack.pool: 2D, Bo.attack.total: 10, Ana.damage.total: 9}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 10, Bo.damage: 9, Bo.resist: 9}, expect: {Bo.resist.total: 9}}
      - {do: wait, seconds: 14, expect: {Bo.is.stunned: true}}
      - {do: wait, seconds: 1, expect: {Bo.is.stunned: false}}
  - name: a point on a stunned initiative is halved with it, and rounded once
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, stun: true, rolls: {Ana.attack: 19, Bo.damage: 5, Bo.resist: 4, Bo.stamina: 3}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 15}, expect: {Bo.slots: [8]}}
      - {do: boost, by: Bo, rolls: {Bo.initiative: 3}, expect: {Bo.slots: [9]}}
      - {do: boost, by: Bo, rolls: {Bo.initiative: 3}, expect: {Bo.slots: [11, 1]}}
  - name: the unconscious have no slots, initiative or reflex, and a stun's wound still adds up
    cast: {Ana: {carries: [axe]}, Bo: {wounds: wounded}}
    steps:
      - {do: round, rolls: {Ana.initiative: 19, Bo.initiative: 8}}
      - {do: attack, by: Ana, at: Bo, with: axe, stun: true, rolls: {Ana.attack: 19, Bo.damage: 20, Bo.resist: 3, Bo.stamina: 19},
         expect: {Bo.stamina.pool: 2D, Bo.wounds: severe, Bo.is.helpless: true, Bo.slots: [], order: [Ana 9]}}
      - {do: pass, by: Bo, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 3, Bo.damage: 3, Bo.resist: 3}, expect: {Bo.hit: true}}
      - {do: round, rolls: {Ana.initiative: 9}}
      - {do: endCombat}
      - {do: wait, seconds: 55, expect: {Bo.is.unconscious: false}}
  - name: Medicine goes from a mortal wound to a scratch, and does nothing for the dead or the unhurt
    cast: {Ana: {medicine: 6D}, Bo: {wounds: mortal}, Cruz: {wounds: dead}}
    steps:
      - {do: heal, by: Ana, at: Cruz, expect: {refused: true}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 29}, expect: {Bo.wounds: mortal}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 30}, expect: {Bo.wounds: incapacitated}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 20}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 15}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 10, Bo.damage: 6, Bo.resist: 5}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 14}, expect: {Ana.success: false}}
      - {do: heal, by: Bo, at: Bo, rolls: {Bo.check: 15}, expect: {Bo.check.pool: 1D, Bo.wounds: none, Bo.is.scratched: true}}
      - {do: heal, by: Ana, at: Bo, rolls: {Ana.check: 10}, expect: {Bo.is.scratched: false}}
      - {do: heal, by: Ana, at: Bo, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 10, Bo.damage: 9, Bo.resist: 5}, expect: {Bo.wounds: wounded}}
      - {do: undo, step: 8, expect: {Bo.wounds: severe}}
  - name: the mortally wounded roll Strength for each minute, in rounds and between fights
    cast: {Ana: {carries: [axe]}, Bo: {}}
    steps:
      - {do: wait, seconds: 30}
      - {do: attack, by: Ana, at: Bo, with: axe, rolls: {Ana.attack: 10, Bo.damage: 18, Bo.resist: 5}, expect: {Bo.wounds: mortal}}
      - {do: wait, seconds: 55}
      - {do: round, rolls: {Ana.initiative: 9}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.check: 3}, expect: {Bo.check.pool: 3D}}
      - {do: round, rolls: {Ana.initiative: 9}}
      - {do: endCombat}
      - {do: wait, seconds: 115, rolls: {Bo.check: 3, Bo.check2: 3}, expect: {Bo.wounds: mortal}}
      - {do: wait, seconds: 3600, rolls: {Bo.check: 4, Bo.check2: 4}, expect: {Bo.wounds: dead}}
      - {do: undo, expect: {Bo.wounds: mortal}}
