ruleset: d6
cases:
  - name: the wild die explodes, and a 1 stands
    cast: {Ana: {perception: 3D+1}}
    steps:
      - {do: check, by: Ana, skill: perception, difficulty: 22, rolls: {Ana.check: [6, 6, 2, 3, 4]},
         expect: {Ana.check.total: 22, Ana.success: true}}
      - {do: check, by: Ana, skill: perception, difficulty: 15, rolls: {Ana.check: [1, 6, 6]},
         expect: {Ana.check.total: 14, Ana.success: false}}
  - name: a wild 1 that cancels
    settings: {wildOne: cancel}
    cast: {Ana: {perception: 4D+1}}
    steps:
      - {do: check, by: Ana, skill: perception, difficulty: 10, rolls: {Ana.check: [1, 5, 3, 2]}, expect: {Ana.check.total: 6}}
      - {do: check, by: Ana, skill: perception, difficulty: 10, rolls: {Ana.check: [6, 1, 5, 3, 2]}, expect: {Ana.check.total: 18}}
  - name: no difficulty is below 1
    cast: {Ana: {carries: [smg]}, Bo: {helpless: true}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, mode: auto, range: 1, rolls: {Ana.attack: 3, Bo.damage: 5, Bo.resist: 12}, expect: {Bo.difficulty: 1}}
  - name: Cojones doubles first, then halving, then dice
    cast: {Ana: {wounds: wounded, dodge: 4D+2}}
    steps:
      - {do: posture, by: Ana, to: prone}
      - {do: defend, by: Ana, cojones: [Ana.dodge], rolls: {Ana.dodge: 14}, expect: {Ana.dodge.pool: 4D, Ana.cojones: 0}}
  - name: any two skills can be opposed, and a tie goes to the side that resists
    cast: { Ana: { sneak: 5D }, Bo: { search: 4D } }
    steps:
      - { do: contest, by: Ana, at: Bo, skill: sneak, against: search, rolls: { Ana.check: 14, Bo.oppose: 14 }, expect: { Ana.check.pool: 5D, Bo.oppose.pool: 4D, Ana.success: false } }
      - { do: contest, by: Ana, at: Bo, skill: sneak, against: search, rolls: { Ana.check: 15, Bo.oppose: 14 }, expect: { Ana.success: true } }
  - name: points are limited to two, to those left, and to rolls without Cojones
    cast: {Ana: {points: 3}, Bo: {}}
    steps:
      - {do: check, by: Ana, skill: dodge, points: {Ana.check: [1, 1, 1]}, rolls: {Ana.check: 9}, expect: {refused: true, Ana.points: 3}}
      - {do: check, by: Ana, skill: dodge, cojones: [Ana.check], points: {Ana.check: [1]}, rolls: {Ana.check: 9}, expect: {refused: true, Ana.cojones: 1}}
      - {do: check, by: Ana, skill: dodge, difficulty: 20, points: {Ana.check: [8, 3]}, rolls: {Ana.check: 9},
         expect: {Ana.check.total: 20, Ana.success: true, Ana.points: 1}}
      - {do: check, by: Ana, skill: dodge, points: {Ana.check: [1, 1]}, rolls: {Ana.check: 9}, expect: {refused: true, Ana.points: 1}}
  - name: points count on a roll that had already succeeded
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], points: {Ana.attack: [[6, 2]]}, rolls: {Ana.attack: 10, Bo.dodge: 18, Bo.damage: 4, Bo.resist: 9},
         expect: {Ana.attack.total: 18, Ana.points: 4, Bo.hit: true}}
  - name: one point of Cojones serves one roll
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, partial: true, cojones: [Ana.attack, Ana.dodge], rolls: {Ana.dodge: 12, Ana.attack: 9},
         expect: {refused: true, Ana.cojones: 1, Ana.defence: 10}}
      - {do: attack, by: Ana, at: Bo, partial: true, cojones: [Ana.attack], rolls: {Ana.dodge: 12, Ana.attack: 9},
         expect: {Ana.attack.pool: 5D, Ana.dodge.pool: 2D, Ana.cojones: 0}}
      - {do: defend, by: Ana, cojones: [Ana.dodge], expect: {refused: true, Ana.defence: 12}}
  - name: damage and resistance take neither Cojones nor points
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, cojones: [Bo.resist], rolls: {Ana.attack: 12, Bo.damage: 7, Bo.resist: 7}, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, points: {Bo.resist: [3]}, rolls: {Ana.attack: 12, Bo.damage: 7, Bo.resist: 7}, expect: {refused: true}}
  - name: a free check costs no slot and leaves a stance standing
    cast: {Ana: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 15}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: check, by: Ana, skill: perception, rolls: {Ana.check: 9}, expect: {Ana.slots: [5], Ana.defence: 18}}
      - {do: check, by: Ana, skill: perception, asAction: true, rolls: {Ana.check: 9}, expect: {Ana.slots: [], Ana.defence: 10}}
  - name: no difficulty is below 1, and no damage below 1D
    cast: {Ana: {carries: [pistol], strength: "+2"}, Bo: {helpless: true}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 1, rolls: {Ana.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.difficulty: 1}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.damage.pool: 1D}}
  - name: a cancelling 1 reaches damage, and a lone die
    settings: {wildOne: cancel}
    cast: {Ana: {dexterity: 1D}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: [1], Bo.initiative: 9}, expect: {Ana.slots: [0]}}
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: [1, 6], Ana.resist: [1, 4, 2]},
         expect: {Ana.damage.total: 0, Ana.resist.total: 2}}
  - name: the GM's numbers are the ones played
    settings: {mediumRange: 7, woundedFrom: 2, shotBullets: 2}
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 12, rolls: {Ana.attack: 17, Bo.damage: 11, Bo.resist: 9},
         expect: {Bo.difficulty: 17, Bo.wounds: wounded, Ana.pistol.ammo: 14}}
