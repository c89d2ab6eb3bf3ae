ruleset: d6
cases:
  - name: cover adds to posture and to an ally, and only the ally's part hits the ally
    cast: { Ana: { carries: [revolver] }, Bo: { cover: quarter }, Cruz: {} }
    steps:
      - { do: posture, by: Bo, to: crouched }
      - { do: attack, by: Ana, at: Bo, with: revolver, ally: Cruz, cover: 6, rolls: { Ana.attack: 15 }, expect: { Bo.difficulty: 22, Cruz.wounds: none } }
      - { do: attack, by: Ana, at: Bo, with: revolver, behind: none, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 13, Bo.cover: quarter } }
      - { do: attack, by: Ana, at: Bo, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 10 } }
  - name: undoing a move gives back the place and the cover
    cast: { Bo: { cover: half, position: [1, 2] } }
    steps:
      - { do: move, by: Bo, to: [5, 2], expect: { Bo.cover: none, Bo.position: [5, 2] } }
      - { do: undo, expect: { Bo.cover: half, Bo.position: [1, 2] } }
  - name: every attack starts from the light, but covering fire ignores it and cover
    cast: { Ana: { firearms: 6D, carries: [smg] }, Bo: { cover: half } }
    steps:
      - { do: light, level: night, expect: { light: night } }
      - { do: attack, by: Ana, at: Bo, with: smg, rolls: { Ana.attack: 6 }, expect: { Bo.difficulty: 22 } }
      - { do: attack, by: Ana, at: Bo, with: smg, visibility: 0, rolls: { Ana.attack: 6 }, expect: { Bo.difficulty: 16 } }
      - { do: grab, by: Ana, at: Bo, rolls: { Ana.attack: 6 }, expect: { Bo.difficulty: 16 } }
      - { do: coveringFire, by: Ana, with: smg, at: Bo, rolls: { Ana.attack: 10 }, expect: { Bo.difficulty: 11 } }
      - { do: light, level: darkness }
      - { do: undo, step: 1, expect: { light: darkness } }
      - { do: undo, step: 6, expect: { light: clear } }
  - name: covering fire meets whoever is in its circle, friend or foe, and again on each move
    cast: { Ana: { firearms: 6D, carries: [smg], position: [0, 0] }, Bo: { position: [13, 0] }, Cruz: { position: [13.1, 0] } }
    steps:
      - { do: coveringFire, by: Ana, with: smg, point: [10, 0], radius: 11, expect: { refused: true, Ana.smg.ammo: 30 } }
      - { do: coveringFire, by: Ana, with: smg, point: [70, 0], expect: { refused: true } }
      - { do: coveringFire, by: Ana, with: smg, point: [10, 0], radius: 3, rolls: { Ana.attack: 10 }, expect: { Bo.difficulty: 11, Cruz.difficulty: false } }
      - { do: move, by: Bo, to: [20, 0], expect: { Bo.difficulty: 11 } }
      - { do: move, by: Bo, via: [[20, 9], [0, 9]], to: [0, 1], expect: { Bo.difficulty: false } }
      - { do: move, by: Ana, to: [11, 0], expect: { Ana.difficulty: false } }
      - { do: pass, by: Ana }
      - { do: move, by: Cruz, to: [0, 0], expect: { Cruz.difficulty: false } }
  - name: one move through two fires meets both
    cast:
      Ana: { firearms: 6D, carries: [smg], position: [0, 0] }
      Eva: { firearms: 6D, carries: [smg], position: [0, 1] }
      Bo: { position: [10, 9] }
    steps:
      - { do: coveringFire, by: Ana, with: smg, point: [10, 0], rolls: { Ana.attack: 12 } }
      - { do: coveringFire, by: Eva, with: smg, point: [10, -5], rolls: { Eva.attack: 12 } }
      - do: move
        by: Bo
        to: [10, -9]
        rolls: { Bo.damage: 14, Bo.resist: 9, Bo.damage2: 14, Bo.resist2: 9 }
        expect: { Bo.hit: true, Bo.hit2: true, Bo.wounds: severe }
  - name: a hazard is rolled for each, as dice or a number, with or without armour
    cast: { Ana: { armour: 2D }, Bo: {} }
    steps:
      - do: hazard
        at: [Ana, Bo]
        damage: 4D+1
        rolls: { Ana.damage: 12, Ana.resist: 15, Bo.damage: 15, Bo.resist: 9 }
        expect: { Ana.damage.pool: 4D+1, Ana.resist.pool: 5D, Ana.wounds: none, Bo.wounds: wounded }
      - { do: hazard, at: [Ana], damage: 13, armour: false, rolls: { Ana.resist: 9 }, expect: { Ana.damage.total: 13, Ana.resist.pool: 3D, Ana.wounds: wounded } }
      - { do: undo, step: 1, expect: { Bo.wounds: none, Ana.wounds: wounded } }
  - name: a fall under 3 m does nothing, and one past the most dice is refused
    cast: { Ana: {} }
    steps:
      - { do: fall, at: Ana, metres: 2.9, expect: { refused: false, Ana.wounds: none } }
      - { do: fall, at: Ana, metres: 3, rolls: { Ana.damage: 2, Ana.resist: 9 }, expect: { Ana.damage.pool: 2D } }
      - { do: fall, at: Ana, metres: 5000, expect: { refused: true } }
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
  - name: occupants go with the vehicle, have its cover, and don't outnumber its seats
    cast:
      Ana: { carries: [revolver], position: [0, 0] }
      Bo: { position: [10, 0] }
      Cruz: {}
      Car: { vehicle: sportsCar, position: [10, 0] }
    steps:
      - { do: board, by: Bo, vehicle: Car, expect: { Bo.seat: 1, Bo.cover: half } }
      - { do: board, by: Cruz, vehicle: Car, seat: 1, expect: { refused: true } }
      - { do: board, by: Cruz, vehicle: Car, expect: { Cruz.seat: 2 } }
      - { do: board, by: Ana, vehicle: Car, expect: { refused: true } }
      - { do: move, by: Car, to: [30, 0], expect: { Bo.position: [30, 0] } }
      - { do: move, by: Bo, to: [0, 0], expect: { refused: true } }
      - { do: attack, by: Ana, at: Bo, with: revolver, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 21 } }
      - { do: check, by: Bo, skill: piloting, rolls: { Bo.check: 9 }, expect: { Bo.check.pool: 6D } }
      - { do: check, by: Cruz, skill: piloting, rolls: { Cruz.check: 9 }, expect: { Cruz.check.pool: 3D } }
      - { do: grab, by: Ana, at: Car, expect: { refused: true } }
      - { do: alight, by: Bo, expect: { Bo.cover: none, Bo.position: [30, 0] } }
      - { do: board, by: Ana, vehicle: Car, expect: { Ana.seat: 1 } }
      - { do: undo, step: 11, expect: { refused: true } }
  - name: a vehicle's scale counts for the attack and for its resistance, and occupants resist their share
    cast: { Ana: { carries: [boltRifle] }, Bo: {}, Car: { vehicle: car } }
    steps:
      - { do: board, by: Bo, vehicle: Car }
      - do: attack
        by: Ana
        at: Car
        with: boltRifle
        rolls: { Ana.attack: 4, Car.damage: 23, Car.resist: 14 }
        expect: { Car.difficulty: 4, Car.resist.pool: 4D+2, Car.resist.total: 20, Car.handling: "+1" }
      - { do: wait, seconds: 10, expect: { Car.handling: 1D+1 } }
      - do: attack
        by: Ana
        at: Car
        with: boltRifle
        rolls: { Ana.attack: 4, Car.damage: 29, Car.resist: 14, Bo.resist.aboard: 9 }
        expect: { Car.handling: −2, Bo.damage.total: 15, Bo.wounds: wounded }
      - { do: undo, expect: { Car.handling: 1D+1, Bo.wounds: none } }
  - name: a crash ignores scale
    cast: { Bo: {}, Car: { vehicle: car } }
    steps:
      - { do: board, by: Bo, vehicle: Car }
      - do: crash
        vehicle: Car
        speed: fast
        angle: headOn
        rolls: { Car.damage: 30, Car.resist: 14, Bo.resist.aboard: 18 }
        expect: { Car.damage.pool: 11D, Car.resist.total: 14, Car.is.destroyed: true, Bo.damage.total: 30, Bo.wounds: incapacitated }
  - name: a chase holds on a tie, and a ram is a crash for both
    cast: { Ana: {}, Bo: {}, Truck: { vehicle: truck }, Car: { vehicle: car } }
    steps:
      - { do: chase, by: Ana, at: Bo, expect: { refused: true } }
      - { do: board, by: Ana, vehicle: Truck }
      - { do: board, by: Bo, vehicle: Car }
      - { do: chase, by: Ana, at: Car, distance: short, rolls: { Ana.check: 9, Bo.check: 9 }, expect: { Ana.check.pool: 2D, Bo.check.pool: 4D+1, distance: short } }
      - { do: ram, by: Ana, at: Bo, expect: { refused: true } }
      - { do: chase, by: Ana, at: Bo, rolls: { Ana.check: 10, Bo.check: 9 }, expect: { distance: contact } }
      - do: ram
        by: Ana
        at: Bo
        speed: fast
        rolls: { Car.damage: 17, Car.resist: 14, Truck.damage: 17, Truck.resist: 14, Bo.resist.aboard: 9 }
        expect: { Car.damage.pool: 5D, Car.resist.total: 10, Truck.resist.total: 18, Car.handling: "+1", Truck.handling: −1D, Bo.damage.total: 5 }
