ruleset: d6
cases:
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
  - name: an occupant takes one result from a blast, with the vehicle's cover
    cast:
      Ana: { carries: [grenade], position: [0, 0] }
      Bo: { position: [19, 0] }
      Car: { vehicle: car, position: [20, 0] }
    steps:
      - { do: board, by: Bo, vehicle: Car }
      - do: blast
        by: Ana
        with: grenade
        point: [20, 0]
        rolls: { Ana.attack: 15, Car.damage: 30, Car.resist: 14, Bo.damage: 30, Bo.resist: 10 }
        expect: { Bo.zone: 2, Bo.wounds: wounded }
  - name: a chase outlives its driver, gives the range of a shot, and ends with the combat
    cast: { Ana: {}, Bo: { carries: [revolver] }, Cruz: {}, Car: { vehicle: car }, Van: { vehicle: pickup } }
    steps:
      - { do: board, by: Ana, vehicle: Car }
      - { do: board, by: Bo, vehicle: Car }
      - { do: board, by: Cruz, vehicle: Van }
      - { do: round, rolls: { Ana.initiative: 9, Bo.initiative: 35, Cruz.initiative: 4 } }
      - { do: chase, by: Ana, at: Van, rolls: { Ana.check: 9, Cruz.check: 9 }, expect: { distance: medium } }
      - { do: attack, by: Bo, at: Cruz, with: revolver, rolls: { Bo.attack: 5 }, expect: { Cruz.difficulty: 26 } }
      - { do: status, by: Ana, status: dead, active: true, force: true }
      - { do: board, by: Bo, vehicle: Car, seat: 1, expect: { Bo.seat: 1, Ana.seat: 2 } }
      - { do: chase, by: Bo, at: Van, rolls: { Bo.check: 12, Cruz.check: 9 }, expect: { distance: short } }
      - { do: endCombat }
      - { do: giveUp, by: Bo, at: Van, expect: { refused: true } }
  - name: a chase ends when it is given up, or with either vehicle
    cast: { Ana: {}, Bo: {}, Car: { vehicle: car }, Van: { vehicle: pickup } }
    steps:
      - { do: board, by: Ana, vehicle: Car }
      - { do: board, by: Bo, vehicle: Van }
      - { do: chase, by: Ana, at: Van, distance: short, rolls: { Ana.check: 12, Bo.check: 9 } }
      - { do: giveUp, by: Ana, at: Van, expect: { refused: false } }
      - { do: ram, by: Ana, at: Van, expect: { refused: true } }
      - { do: chase, by: Ana, at: Van, rolls: { Ana.check: 12, Bo.check: 9 }, expect: { distance: short } }
      - { do: status, by: Van, status: destroyed, active: true, force: true }
      - { do: giveUp, by: Ana, at: Van, expect: { refused: true } }
