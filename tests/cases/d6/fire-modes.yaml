ruleset: d6
cases:
  - name: a short burst
    cast: {Ana: {carries: [smg, pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, mode: burst, rolls: {Ana.attack: 7, Bo.damage: 15, Bo.resist: 10},
         expect: {Bo.difficulty: 7, Bo.damage.pool: 4D+2, Bo.wounds: wounded, Ana.smg.ammo: 27}}
      - {do: attack, by: Ana, at: Bo, with: pistol, mode: burst, expect: {refused: true}}
  - name: automatic fire at one target doubles the rolled damage
    cast: {Ana: {carries: [smg]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, mode: auto, rolls: {Ana.attack: 4, Bo.damage: 10, Bo.resist: 11},
         expect: {Bo.difficulty: 4, Bo.damage.pool: 3D+2, Bo.damage.total: 20, Bo.wounds: incapacitated, Ana.smg.ammo: 24}}
  - name: automatic fire at several, one roll against each difficulty
    cast: {Ana: {carries: [smg]}, Bo: {}, Cruz: {passive: 14}, Dani: {helpless: true}}
    steps:
      - {do: attack, by: Ana, at: [Bo, Cruz, Dani], with: smg, mode: auto,
         rolls: {Ana.attack: 15, Bo.damage: 16, Bo.resist: 12, Dani.damage: 19, Dani.resist: 10},
         expect: {Bo.difficulty: 10, Cruz.difficulty: 19, Dani.difficulty: 13, Cruz.hit: false,
                  Bo.damage.pool: 5D+2, Bo.wounds: wounded, Dani.wounds: incapacitated, Ana.smg.ammo: 12}}
      - {do: attack, by: Ana, at: [Bo, Cruz, Dani], with: smg, mode: auto, expect: {refused: true, Ana.smg.ammo: 12}}
  - name: fire modes need the weapon, the bullets and the right number of targets
    cast: {Ana: {carries: [smg, assaultRifle, knife], ammo: {assaultRifle: 2}}, Bo: {passive: 30}, Cruz: {passive: 30}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: assaultRifle, mode: burst, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: knife, mode: auto, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, mode: burst, expect: {refused: true}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: burst, expect: {refused: true}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, expect: {refused: true}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: auto, bullets: 11, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: smg, mode: auto, bullets: 31, expect: {refused: true}}
      - {do: attack, by: Ana, at: [Bo], with: smg, mode: auto, bullets: 10, rolls: {Ana.attack: 9}, expect: {Bo.difficulty: 24, Ana.smg.ammo: 20}}
  - name: each of several targets has its own range, posture and reflex
    cast: {Ana: {firearms: 8D, carries: [smg]}, Bo: {dodge: 6D}, Cruz: {}}
    steps:
      - {do: posture, by: Cruz, to: prone}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: auto, range: [20, 21], visibility: 3, reflex: [Bo, Cruz],
         rolls: {Ana.attack: 29, Bo.dodge: 30, Cruz.dodge: 9, Cruz.damage: 14, Cruz.resist: 10},
         expect: {Bo.difficulty: 13, Cruz.difficulty: 29, Bo.hit: false, Cruz.hit: true, Cruz.dodge.pool: 2D, Cruz.damage.total: 14}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: auto, range: [60, 61], expect: {refused: true}}
      - {do: attack, by: Ana, at: [Cruz, Bo], with: smg, mode: auto, range: 21, rolls: {Ana.attack: 9}, expect: {Cruz.difficulty: 21, Bo.difficulty: 20}}
  - name: everything at once, in the order of the rules
    cast: {Ana: {firearms: 4D+2, wounds: wounded, carries: [smg], holstered: [smg]}, Bo: {}, Cruz: {}}
    steps:
      - {do: posture, by: Bo, to: running}
      - {do: aim, by: Ana, at: Bo}
      - {do: assist, by: Cruz, for: Ana, skill: perception, at: Bo, rolls: {Cruz.check: 14}}
      - {do: attack, by: Ana, at: Bo, with: smg, mode: auto, range: 30, visibility: 3, location: head, stun: true, allOut: true,
         quickDraw: true, offHand: true, ally: Cruz, cover: 7, cojones: [Ana.attack],
         rolls: {Ana.attack: 38, Bo.damage: 8, Bo.resist: 4, Bo.stamina: 15},
         expect: {Ana.attack.pool: 10D+1, Bo.difficulty: 38, Bo.damage.pool: 4D, Bo.damage.total: 16, Bo.wounds: wounded, Bo.is.unconscious: true, Ana.defence: 4}}
