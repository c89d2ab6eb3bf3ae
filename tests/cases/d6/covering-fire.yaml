ruleset: d6
cases:
  - name: a move through covering fire meets it, and one round it does not
    cast: {Ana: {firearms: 6D, carries: [smg], position: [0, 0]}, Bo: {position: [10, 5]}, Cruz: {position: [14, 5]}}
    steps:
      - {do: coveringFire, by: Ana, with: smg, bullets: 6, point: [10, 0], rolls: {Ana.attack: 12}}
      - {do: move, by: Cruz, to: [14, -5], expect: {Cruz.hit: false}}
      - {do: move, by: Bo, to: [10, -5], rolls: {Bo.damage: 14, Bo.resist: 9}, expect: {Bo.hit: true, Bo.wounds: wounded}}
  - name: covering fire must beat Defence, and lasts until the next action
    cast: {Ana: {firearms: 5D+2, carries: [smg]}, Bo: {}, Cruz: {passive: 9}, Dani: {passive: 8}}
    steps:
      - {do: coveringFire, by: Ana, with: smg, bullets: 5, expect: {refused: true}}
      - {do: coveringFire, by: Ana, with: smg, bullets: 16, expect: {refused: true}}
      - {do: coveringFire, by: Ana, with: smg, bullets: 10, at: [Bo, Cruz], rolls: {Ana.attack: 10, Cruz.damage: 14, Cruz.resist: 10},
         expect: {Ana.attack.pool: 2D, Bo.hit: false, Cruz.hit: true, Cruz.damage.pool: 4D+2, Ana.smg.ammo: 20}}
      - {do: cross, by: Dani, of: Ana, rolls: {Dani.damage: 15, Dani.resist: 10}, expect: {Dani.wounds: wounded, Ana.smg.ammo: 20}}
      - {do: pass, by: Ana}
      - {do: cross, by: Dani, of: Ana, expect: {refused: true}}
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
  - name: covering fire takes wounds, Cojones and a partial defence, and neither aim nor posture
    cast: {Ana: {firearms: 4D+2, wounds: wounded, carries: [pistol, knife]}, Bo: {}, Cruz: {firearms: 1D+2, carries: [pistol]}}
    steps:
      - {do: coveringFire, by: Cruz, with: pistol, bullets: 6, expect: {refused: true}}
      - {do: coveringFire, by: Ana, with: knife, bullets: 6, expect: {refused: true}}
      - {do: posture, by: Bo, to: running}
      - {do: aim, by: Ana, at: Bo}
      - {do: coveringFire, by: Ana, with: pistol, bullets: 15, at: Bo, partial: true, cojones: [Ana.attack], reflex: [Bo],
         rolls: {Ana.attack: 11, Ana.dodge: 4, Bo.dodge: 12}, expect: {Ana.attack.pool: 2D, Bo.hit: false, Ana.pistol.ammo: 1}}
      - {do: cross, by: Bo, of: Ana, rolls: {Bo.damage: 9, Bo.resist: 9}, expect: {Bo.hit: true, Bo.damage.pool: 4D+2}}
      - {do: cross, by: Ana, of: Ana, expect: {refused: true}}
      - {do: undo, step: 5, expect: {refused: true}}
  - name: covering fire outlasts the round and a reflex, and ends for good when the shooter is helpless
    cast: {Ana: {firearms: 4D, carries: [smg]}, Bo: {strength: 6D}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 18}}
      - {do: coveringFire, by: Ana, with: smg, bullets: 6, rolls: {Ana.attack: 8}, expect: {Ana.slots: []}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 18}}
      - {do: attack, by: Bo, at: Ana, reflex: [Ana], rolls: {Bo.attack: 10, Ana.dodge: 11}}
      - &crossing {do: cross, by: Bo, of: Ana, expect: {refused: false, Bo.hit: false}}
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 14, Ana.resist: 5}, expect: {Ana.wounds: incapacitated}}
      - {do: cross, by: Bo, of: Ana, expect: {refused: true}}
      - {do: undo}
      - *crossing
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 14, Ana.resist: 5}}
      - {do: endCombat}
      - {do: heal, by: Bo, at: Ana, rolls: {Bo.check: 20}, expect: {Ana.wounds: severe}}
      - {do: cross, by: Bo, of: Ana, expect: {refused: true}}
  - name: being pinned ends covering fire
    cast: {Ana: {carries: [smg]}, Bo: {}}
    steps:
      - {do: coveringFire, by: Ana, with: smg, bullets: 6, rolls: {Ana.attack: 4}}
      - {do: grab, by: Bo, at: Ana, rolls: {Bo.attack: 10}}
      - *crossing
      - {do: pin, by: Bo, at: Ana, rolls: {Bo.attack: 12, Ana.oppose: 5}}
      - {do: posture, by: Ana, to: prone, expect: {refused: true}}
      - {do: release, by: Bo, at: Ana}
      - {do: cross, by: Bo, of: Ana, expect: {refused: true}}
