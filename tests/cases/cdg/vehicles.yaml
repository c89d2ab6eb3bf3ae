ruleset: cdg
cases:
  - name: a chase closes, holds, opens and ends
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: chase, by: Ana, at: Bo, distance: short, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: contact}}
      - {do: chase, by: Ana, at: Bo, distance: medium, rolls: {Ana.check: 60, Bo.check: 70}, expect: {distance: medium}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 60, Bo.check: 50}, expect: {distance: long}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 40, Bo.check: 30}, expect: {distance: escaped}}
  - name: a chase gets no closer than contact, where the pursuer may ram
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: short}}
      - {do: ram, by: Ana, at: Bo, expect: {refused: true, distance: short}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: contact}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: contact}}
      - {do: ram, by: Ana, at: Bo, expect: {refused: false}}
      - {do: ram, by: Ana, at: Bo, expect: {refused: true}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 60, Bo.check: 60}, expect: {distance: medium}}
  - name: each round of a chase follows the one before, and each chase is its own
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: chase, by: Cruz, at: Bo, rolls: {Cruz.check: 30, Bo.check: 20}, expect: {distance: long}}
      - {do: chase, by: Cruz, at: Bo, rolls: {Cruz.check: 30, Bo.check: 20}, expect: {distance: escaped}}
      - {do: undo, step: 1, expect: {refused: false, distance: long}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: short}}
      - {do: chase, by: Cruz, at: Bo, rolls: {Cruz.check: 20, Bo.check: 30}, expect: {distance: medium}}
  - name: a vehicle's armour is taken off each hit, and at 0 it stops
    cast: { Ana: { smg: 80, carries: [smg] }, Bo: {}, Jeep: { vehicle: jeep, structure: 12 } }
    steps:
      - { do: board, by: Bo, vehicle: Jeep }
      - { do: attack, by: Ana, at: Bo, with: smg, rolls: { Ana.attack: 80 }, expect: { Bo.modifier: 10 } }
      - { do: attack, by: Ana, at: Jeep, with: smg, rolls: { Ana.attack: 30, Jeep.damage: 5 }, expect: { Jeep.hits: 3, Jeep.structure: 3, Bo.life: 15, proposed: [] } }
      - { do: hurt, at: Jeep, life: 9, expect: { Jeep.structure: 0, Jeep.is.stopped: true } }
      - { do: chase, by: Ana, at: Jeep, expect: { refused: true } }
      - { do: firstAid, by: Ana, at: Jeep, expect: { refused: true } }
      - { do: undo, step: 4, expect: { Jeep.structure: 3 } }
  - name: a ram is an accident for everyone aboard both, one step slower for the rammer
    cast: { Ana: {}, Bo: {}, Cruz: {}, Truck: { vehicle: truck }, Bike: { vehicle: motorcycle } }
    steps:
      - { do: board, by: Ana, vehicle: Truck }
      - { do: board, by: Bo, vehicle: Bike }
      - { do: board, by: Cruz, vehicle: Bike }
      - do: chase
        by: Ana
        at: Bike
        distance: short
        rolls: { Ana.check: 10, Bo.check: 55 }
        expect: { Ana.check.modifier: 20, Bo.check.modifier: -10, distance: contact }
      - do: ram
        by: Ana
        at: Bo
        speed: fast
        rolls: { Bike.damage: 11, Bo.blows: 2, Bo.damage: 3, Cruz.blows: 5, Cruz.damage: 1, Truck.damage: 4, Ana.blows: 1 }
        expect: { Bike.is.stopped: true, Bo.life: 12, Cruz.is.ko: true, Truck.structure: 36, Ana.blows: 9, Ana.life: 15 }
      - { do: undo, expect: { Bike.structure: 10, Cruz.is.ko: false, Truck.structure: 40, distance: contact } }
      - { do: accident, vehicle: Truck, speed: flatOut, rolls: { Truck.damage: 30, Ana.blows: 1, Ana.damage: 4 }, expect: { Truck.structure: 10, Ana.life: 11 } }
