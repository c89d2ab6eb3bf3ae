ruleset: d6
cases:
  - name: a grenade's three zones
    cast: {Ana: {carries: [grenade], position: [0, 0]}, Bo: {position: [20, 3]}, Cruz: {position: [26, 0]}, Dan: {position: [20, 12]}, Eva: {position: [40, 0]}}
    steps:
      - {do: blast, by: Ana, with: grenade, point: [20, 0],
         rolls: {Ana.attack: 15, Bo.damage: 21, Bo.resist: 10, Cruz.damage: 21, Cruz.resist: 10, Dan.damage: 21, Dan.resist: 10},
         expect: {Bo.zone: 1, Bo.wounds: incapacitated, Cruz.damage.total: 11, Cruz.is.scratched: true, Dan.damage.total: 6, Eva.zone: false}}
      - {do: blast, by: Ana, with: grenade, point: [20, 0], expect: {refused: true}}
  - name: a missed throw lands off
    cast: {Ana: {carries: [grenade], position: [0, 0]}, Bo: {position: [20, 0]}}
    steps:
      - {do: blast, by: Ana, with: grenade, point: [20, 0], rolls: {Ana.attack: 10, Ana.direction: 1, Bo.damage: 20, Bo.resist: 10},
         expect: {Bo.zone: 2, Bo.damage.total: 10, Bo.wounds: none}}
  - name: a throw's difficulty goes by its range, and it lands at most half the throw off
    cast: { Ana: { carries: [grenade], ammo: { grenade: 9 }, cover: threeQuarters, position: [0, 0] }, Bo: { position: [40, 36] } }
    steps:
      - { do: blast, by: Ana, with: grenade, point: [40.1, 0], expect: { refused: true, Ana.grenade.quantity: 9 } }
      - { do: blast, by: Ana, with: grenade, point: [10, 0], rolls: { Ana.attack: 10 }, expect: { Ana.difficulty: 10, Ana.zone: false } }
      - do: blast
        by: Ana
        with: grenade
        point: [2.9, 0]
        rolls: { Ana.attack: 3, Ana.damage: 9, Ana.resist: 9 }
        expect: { Ana.difficulty: 1, Ana.zone: 2, Ana.damage.total: 5 }
      - do: blast
        by: Ana
        with: grenade
        point: [0, 10]
        rolls: { Ana.attack: 3, Ana.direction: 7, Ana.damage: 9, Ana.resist: 9 }
        expect: { Ana.zone: 3, Ana.damage.total: 3 }
      - { do: blast, by: Ana, with: grenade, point: [40, 0], rolls: { Ana.attack: 3, Ana.direction: 3 }, expect: { Ana.difficulty: 20, Bo.zone: false, Ana.grenade.quantity: 5 } }
  - name: diving costs the next slot, and ends prone either way
    cast:
      Ana: { carries: [grenade], position: [0, 0] }
      Bo: { position: [20, 0] }
      Cruz: { position: [20, 1] }
      Dan: { dodge: 5D, position: [20, 2] }
    steps:
      - { do: round, rolls: { Ana.initiative: 15, Bo.initiative: 9, Cruz.initiative: 8, Dan.initiative: 7 } }
      - do: blast
        by: Ana
        with: grenade
        point: [20, 0]
        reflex: [Bo, Cruz, Dan]
        rolls: { Ana.attack: 15, Bo.dodge: 14, Bo.damage: 9, Bo.resist: 9, Cruz.dodge: 19, Cruz.damage: 9, Cruz.resist: 9, Dan.dodge: 23 }
        expect: { Bo.zone: 1, Cruz.zone: 3, Dan.zone: false, Bo.is.prone: true, Dan.is.prone: true, order: [Ana 5] }
      - { do: undo, expect: { Bo.is.prone: false, Bo.slots: [9], Ana.carries: [grenade] } }
  - name: a dive that is answered late is from where the victim stood
    cast: { Ana: { carries: [grenade], position: [0, 0] }, Bo: { position: [20, 0] } }
    steps:
      - { do: blast, by: Ana, with: grenade, point: [20, 0], open: true, rolls: { Ana.attack: 15 }, expect: { Ana.carries: [] } }
      - { do: move, by: Bo, to: [90, 0] }
      - { do: answer, step: 1, rolls: { Bo.damage: 14, Bo.resist: 9 }, expect: { Bo.zone: 1, Bo.wounds: wounded, Bo.position: [90, 0] } }
  - name: with no map the throw names who is in which zone, and a miss takes them further out
    cast: { Ana: { carries: [grenade, grenade] }, Bo: {}, Cruz: {} }
    steps:
      - do: blast
        by: Ana
        with: grenade
        range: 15
        at: [Bo, Cruz]
        zones: [1, 3]
        rolls: { Ana.attack: 15, Bo.damage: 8, Bo.resist: 9, Cruz.damage: 8, Cruz.resist: 9 }
        expect: { Bo.zone: 1, Cruz.zone: 3 }
      - do: blast
        by: Ana
        with: grenade
        range: 20
        at: [Bo, Cruz]
        zones: [1, 3]
        rolls: { Ana.attack: 7, Bo.damage: 8, Bo.resist: 9 }
        expect: { Bo.zone: 2, Cruz.zone: false, Ana.carries: [] }
  - name: a charge on a trigger goes off where it was set
    cast: { Ana: { carries: [charge], position: [0, 0] }, Bo: { position: [3, 0] } }
    steps:
      - { do: setCharge, by: Ana, with: charge, rolls: { Ana.check: 10 }, expect: { Ana.charges: 1, Ana.carries: [] } }
      - { do: move, by: Ana, to: [20, 0] }
      - { do: detonate, by: Ana, rolls: { Bo.damage: 19, Bo.resist: 9 }, expect: { Bo.damage.pool: 5D, Bo.wounds: incapacitated, Ana.zone: false, Ana.charges: false } }
      - { do: undo, step: 1, expect: { refused: true } }
      - { do: undo, step: 3, expect: { Ana.charges: 1, Bo.wounds: none } }
  - name: a dud hurts nobody, and a fuse has no trigger
    cast: { Ana: { carries: [dynamite], position: [0, 0] } }
    steps:
      - { do: setCharge, by: Ana, with: dynamite, fuse: 3, rolls: { Ana.check: 9 }, expect: { Ana.charges: 1 } }
      - { do: detonate, by: Ana, expect: { refused: true } }
      - { do: detonate, of: Ana, expect: { refused: false, Ana.zone: false, Ana.charges: false } }
