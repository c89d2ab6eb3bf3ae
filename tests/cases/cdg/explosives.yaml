ruleset: cdg
cases:
  - name: a grenade's zones
    cast: {Ana: {carries: [grenade], position: [0, 0]}, Bo: {position: [20, 0]}, Cruz: {position: [25, 0]}}
    steps:
      - {do: blast, by: Ana, with: grenade, point: [20, 0], rolls: {Ana.attack: 20, Bo.damage: 11, Cruz.damage: 7},
         expect: {Bo.life: 4, Bo.is.ko: true, Cruz.life: 11, Ana.zone: false}}
  - name: a failed throw lands a metre off for each 5 points, and a fumble at the feet
    cast: { Ana: { carries: [grenade], ammo: { grenade: 3 }, position: [0, 0] }, Bo: { life: 40, position: [33, 0] } }
    steps:
      - { do: blast, by: Ana, with: grenade, point: [30, 0], rolls: { Ana.attack: 11, Ana.direction: 5, Bo.damage: 7 }, expect: { Ana.attack.modifier: 40, Bo.zone: 2, Bo.damage.total: 4 } }
      - { do: blast, by: Ana, with: grenade, point: [30, 0], rolls: { Ana.attack: 40, Ana.direction: 5, Bo.damage: 7 }, expect: { Bo.zone: 3, Bo.damage.total: 2 } }
      - { do: blast, by: Ana, with: grenade, point: [30, 0], rolls: { Ana.attack: 90, Ana.damage: 4 }, expect: { Ana.zone: 1, Ana.life: 11, Bo.zone: false } }
  - name: half cover is one zone further out, and light cover is not
    cast:
      Ana: { carries: [grenade], position: [0, 0] }
      Bo: { cover: light, position: [20, 0] }
      Cruz: { cover: half, position: [20, 0] }
      Dan: { cover: slit, position: [30, 0] }
    steps:
      - { do: blast, by: Ana, with: grenade, point: [20, 0], rolls: { Ana.attack: 20, Bo.damage: 3, Cruz.damage: 3 }, expect: { Bo.zone: 1, Cruz.zone: 2, Dan.zone: false } }
  - name: a charge with no map asks who is near when it goes off
    cast: { Ana: { carries: [charge] }, Bo: {}, Truck: { vehicle: halfTrack } }
    steps:
      - { do: setCharge, by: Ana, with: charge, rolls: { Ana.check: 30 }, expect: { Ana.charges: 1 } }
      - { do: detonate, by: Ana, at: Bo, zones: 2, expect: { refused: true } }
      - { do: detonate, by: Ana, at: [Bo, Truck], rolls: { Bo.damage: 20, Truck.damage: 25 }, expect: { Bo.is.dead: true, Truck.structure: 45 } }
