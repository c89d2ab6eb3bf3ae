ruleset: d6
cases:
  - name: crushing needs a hold, and goes on by itself once a round
    cast: {Ana: {strength: 5D}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 25, Bo.initiative: 4}}
      - {do: crush, by: Ana, at: Bo, expect: {refused: true}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 12}}
      - {do: crush, by: Ana, at: Bo, rolls: {Bo.damage: 9, Bo.resist: 9}, expect: {Bo.damage.pool: 3D, Ana.slots: [5]}}
      - {do: crush, by: Ana, at: Bo, expect: {refused: true}}
      - {do: round, rolls: {Bo.damage: 14, Bo.resist: 9, Ana.initiative: 8, Bo.initiative: 9},
         expect: {Bo.wounds: wounded, Bo.initiative.pool: 2D, Ana.slots: [8]}}
      - {do: escape, by: Bo, at: Ana, rolls: {Bo.attack: 12, Ana.oppose: 11}, expect: {Bo.attack.pool: 2D, Ana.oppose.pool: 5D, Bo.is.held: false}}
      - {do: round, rolls: {Ana.initiative: 8, Bo.initiative: 9}}
  - name: strangling hurts and chokes harder each round
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 4}}
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 19, Bo.damage: 6, Bo.resist: 9, Bo.stamina: 5},
         expect: {Bo.difficulty: 19, Bo.damage.pool: 2D, Bo.is.held: true, Bo.is.unconscious: false}}
      - {do: round, rolls: {Bo.damage: 6, Bo.resist: 9, Bo.stamina: 10, Ana.initiative: 10, Bo.initiative: 4}, expect: {Bo.is.unconscious: false}}
      - {do: round, rolls: {Bo.damage: 6, Bo.resist: 9, Bo.stamina: 14, Ana.initiative: 10}, expect: {Bo.is.unconscious: true, order: [Ana 10]}}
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
  - name: a stunning strangle has two Stamina rolls
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: strangle, by: Ana, at: Bo, stun: true, rolls: {Ana.attack: 28, Bo.damage: 5, Bo.resist: 4, Bo.stamina: 4, Bo.stamina2: 9},
         expect: {Bo.damage.pool: 1D, Bo.is.stunned: true, Bo.stamina2.total: 5, Bo.is.unconscious: false}}
  - name: the incapacitated resist asphyxia no better than the severely wounded
    cast: {Ana: {}, Bo: {stamina: 4D, wounds: incapacitated}}
    steps:
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 20, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 9}, expect: {Bo.stamina.pool: 2D}}
  - name: time cannot pass for nothing during a stranglehold
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: strangle, by: Ana, at: Bo, rolls: {Ana.attack: 20, Bo.damage: 5, Bo.resist: 9, Bo.stamina: 9}}
      - {do: wait, seconds: 86400, expect: {refused: true}}
