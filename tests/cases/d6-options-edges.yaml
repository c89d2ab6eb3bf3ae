ruleset: d6
cases:
  - name: aim is lost by another action, a pass and a new aim, but not by a free posture or check
    cast: {Ana: {carries: [pistol]}, Bo: {passive: 30}, Cruz: {}}
    steps:
      - {do: aim, by: Ana, at: Bo}
      - {do: reload, by: Ana, with: pistol}
      - &plain {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D}}
      - {do: aim, by: Ana, at: Bo}
      - {do: pass, by: Ana}
      - *plain
      - {do: aim, by: Ana, at: Bo}
      - {do: aim, by: Ana, at: Cruz}
      - {do: aim, by: Ana, at: Bo}
      - {do: posture, by: Ana, to: crouched}
      - {do: check, by: Ana, skill: perception, rolls: {Ana.check: 9}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 4D}}
      - {do: aim, by: Ana, at: Ana, expect: {refused: true}}
  - name: aim is lost by a reflex and by a wound, but not by a scratch
    cast: {Ana: {carries: [pistol]}, Bo: {passive: 30}}
    steps:
      - &aim {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Bo, at: Ana, reflex: [Ana], rolls: {Bo.attack: 10, Ana.dodge: 11}}
      - *plain
      - *aim
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 6, Ana.resist: 5}}
      - *plain
      - {do: wait, seconds: 10}
      - *aim
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 9, Ana.resist: 5}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 2D}}
  - name: undo gives back aim and help, and takes back one aim alone
    cast: {Ana: {carries: [pistol]}, Bo: {passive: 30}, Cruz: {}}
    steps:
      - *aim
      - *aim
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 11}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 7D}}
      - {do: undo}
      - {do: undo, step: 1}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 6D}}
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
      - *aim
      - {do: assist, by: Cruz, for: Ana, skill: perception, at: Bo, rolls: {Cruz.check: 14}}
      - {do: attack, by: Ana, at: Bo, with: smg, mode: auto, range: 30, visibility: 3, location: head, stun: true, allOut: true,
         quickDraw: true, offHand: true, ally: Cruz, cover: 7, cojones: [Ana.attack],
         rolls: {Ana.attack: 38, Bo.damage: 8, Bo.resist: 4, Bo.stamina: 15},
         expect: {Ana.attack.pool: 10D+1, Bo.difficulty: 38, Bo.damage.pool: 4D, Bo.damage.total: 16, Bo.wounds: wounded, Bo.is.unconscious: true, Ana.defence: 4}}
  - name: covering fire takes wounds, Cojones and a partial defence, and neither aim nor posture
    cast: {Ana: {firearms: 4D+2, wounds: wounded, carries: [pistol, knife]}, Bo: {}, Cruz: {firearms: 1D+2, carries: [pistol]}}
    steps:
      - {do: coveringFire, by: Cruz, with: pistol, bullets: 6, expect: {refused: true}}
      - {do: coveringFire, by: Ana, with: knife, bullets: 6, expect: {refused: true}}
      - {do: posture, by: Bo, to: running}
      - *aim
      - {do: coveringFire, by: Ana, with: pistol, bullets: 15, at: Bo, partial: true, cojones: [Ana.attack], reflex: [Bo],
         rolls: {Ana.attack: 11, Ana.dodge: 4, Bo.dodge: 12}, expect: {Ana.attack.pool: 2D, Bo.hit: false, Ana.pistol.ammo: 1}}
      - {do: cross, by: Bo, of: Ana, rolls: {Bo.damage: 9, Bo.resist: 9}, expect: {Bo.hit: true, Bo.damage.pool: 4D+2}}
      - {do: cross, by: Ana, of: Ana, expect: {refused: true}}
      - {do: undo, step: 5, expect: {refused: true}}
  - name: covering fire outlasts the round and a reflex, and ends for good when the shooter is helpless
    cast: {Ana: {firearms: 4D, carries: [smg]}, Bo: {strength: 6D}}
    steps:
      - &round {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 18}}
      - {do: coveringFire, by: Ana, with: smg, bullets: 6, rolls: {Ana.attack: 8}, expect: {Ana.slots: []}}
      - *round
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
  - name: friendly fire is plain damage, with no reflex, and never follows a dodge
    cast: {Ana: {carries: [smg, knife]}, Bo: {}, Cruz: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Cruz, cover: 5, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Cruz, cover: 13, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Bo, cover: 6, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: knife, ally: Cruz, cover: 6, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: smg, ally: Cruz, cover: 6, reflex: [Bo], rolls: {Ana.attack: 16, Bo.dodge: 17}, expect: {Bo.hit: false}}
      - {do: attack, by: Ana, at: Bo, with: smg, mode: auto, location: head, stun: true, ally: Cruz, cover: 12, reflex: [Cruz],
         rolls: {Ana.attack: 17, Cruz.damage: 14, Cruz.resist: 5},
         expect: {Bo.difficulty: 29, Cruz.damage.pool: 3D+2, Cruz.damage.total: 14, Cruz.wounds: incapacitated}}
  - name: an ally may cover only one of several targets
    cast: {Ana: {carries: [smg]}, Bo: {}, Cruz: {}, Dani: {}}
    steps:
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: auto, ally: Dani, cover: [0, 6], rolls: {Ana.attack: 9}, expect: {Bo.difficulty: 10, Cruz.difficulty: 21}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: auto, ally: Dani, cover: [0, 6],
         rolls: {Ana.attack: 15, Bo.damage: 9, Bo.resist: 9, Dani.damage: 14, Dani.resist: 10}, expect: {Dani.wounds: wounded, Dani.damage.pool: 3D+2}}
  - name: only somebody standing gets dice against the prone, and only in melee
    cast: {Ana: {carries: [knife, pistol]}, Bo: {passive: 30}}
    steps:
      - {do: posture, by: Bo, to: running, expect: {Bo.is.crouched: true}}
      - {do: posture, by: Bo, to: prone, expect: {Bo.is.crouched: false, Bo.is.prone: true}}
      - {do: attack, by: Ana, at: Bo, with: knife, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 5D, Bo.difficulty: 30}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 24, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D, Bo.difficulty: 46}}
      - {do: posture, by: Ana, to: prone}
      - {do: attack, by: Ana, at: Bo, with: knife, partial: true, rolls: {Ana.attack: 9, Ana.dodge: 4}, expect: {Ana.attack.pool: 2D, Ana.dodge.pool: 1D}}
  - name: any way up from the ground needs a slot, and going down doesn't
    cast: {Ana: {}, Bo: {wounds: incapacitated}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 9}}
      - {do: posture, by: Ana, to: prone, expect: {refused: false, Ana.defence: 19}}
      - {do: posture, by: Ana, to: standing, expect: {refused: true}}
      - {do: posture, by: Ana, to: crouched, expect: {refused: true}}
      - {do: posture, by: Bo, to: crouched, expect: {refused: true}}
  - name: an eye is as hard as the heart, and a limb leaves at least a die
    cast: {Ana: {strength: 2D, carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, location: eye, rolls: {Ana.attack: 22, Bo.damage: 9, Bo.resist: 9}, expect: {Bo.difficulty: 22, Bo.damage.pool: 7D+2}}
      - {do: attack, by: Ana, at: Bo, location: limb, stun: true, rolls: {Ana.attack: 23, Bo.damage: 3, Bo.resist: 9}, expect: {Bo.damage.pool: 1D}}
  - name: an all-out attacker stays exposed into the next round, and through a reflex
    cast: {Ana: {}, Bo: {}}
    steps:
      - *round
      - {do: attack, by: Ana, at: Bo, allOut: true, rolls: {Ana.attack: 10, Bo.damage: 9, Bo.resist: 9}, expect: {Bo.damage.pool: 3D}}
      - *round
      - {do: attack, by: Bo, at: Ana, reflex: [Ana], rolls: {Bo.attack: 4, Ana.dodge: 5}, expect: {Ana.difficulty: 4, Ana.defence: 4}}
      - *round
      - {do: defend, by: Ana, rolls: {Ana.dodge: 5}, expect: {Ana.defence: 15}}
  - name: only the first of two weapons gets aim and help, and each has its own skill, damage and reflex
    cast: {Ana: {firearms: 6D+2, melee: 7D, carries: [pistol, knife]}, Bo: {}, Cruz: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, second: pistol, expect: {refused: true}}
      - *aim
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 10}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: knife, range: 1, allOut: true, reflex: [Bo],
         rolls: {Ana.attack: 9, Bo.dodge: 10, Ana.attack2: 12, Bo.dodge2: 12, Bo.damage2: 14, Bo.resist2: 10},
         expect: {Ana.attack.pool: 6D, Ana.attack2.pool: 4D, Bo.difficulty: 5, Bo.difficulty2: 10, Bo.hit: false, Bo.hit2: true, Bo.damage2.pool: 4D}}
  - name: two weapons need dice, bullets and a draw for each
    cast:
      Ana: {firearms: 5D, carries: [pistol, pistol, revolver], ammo: {revolver: 0}, holstered: [pistol2]}
      Bo: {passive: 30, firearms: 2D, carries: [pistol, pistol]}
    steps:
      - {do: attack, by: Bo, at: Ana, with: pistol, second: pistol2, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: revolver, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: pistol2, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, second: pistol2, quickDraw: true, cojones: [Ana.attack2], rolls: {Ana.attack: 9, Ana.attack2: 9},
         expect: {Ana.attack.pool: 3D, Ana.attack2.pool: 3D, Ana.pistol2.ammo: 15}}
      - {do: draw, by: Ana, with: pistol2, expect: {refused: true}}
      - {do: undo}
      - {do: draw, by: Ana, with: pistol2, expect: {refused: false}}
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
  - name: the edges of the grades of help
    cast: {Ana: {}, Bo: {passive: 90}, Cruz: {firearms: 7D}}
    steps:
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 14}, expect: {Cruz.success: true}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12}, expect: {Ana.attack.pool: 5D}}
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 15}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12}, expect: {Ana.attack.pool: 6D}}
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 22}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12}, expect: {Ana.attack.pool: 7D}}
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 25}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12}, expect: {Ana.attack.pool: 8D}}
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 26}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12}, expect: {Ana.attack.pool: 9D}}
  - name: help costs a slot, waits for the defender that it names, and runs out after the next round
    cast: {Ana: {}, Bo: {passive: 30}, Cruz: {passive: 30}}
    steps:
      - &three {do: round, rolls: {Ana.initiative: 19, Bo.initiative: 8, Cruz.initiative: 7}}
      - {do: assist, by: Ana, for: Ana, skill: brawling, expect: {refused: true}}
      - {do: assist, by: Cruz, for: Ana, skill: brawling, at: Bo, rolls: {Cruz.check: 10}, expect: {Cruz.slots: []}}
      - {do: attack, by: Ana, at: Cruz, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D}}
      - *three
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 4D}}
      - {do: assist, by: Cruz, for: Ana, skill: brawling, rolls: {Cruz.check: 10}}
      - *three
      - *three
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D}}
  - name: on a wild 1 the GM may make it a hindrance instead, once
    cast: {Ana: {}, Bo: {passive: 30}, Cruz: {}}
    steps:
      - {do: assist, by: Cruz, for: Ana, skill: brawling, rolls: {Cruz.check: [2, 1, 1]}, expect: {Cruz.success: false}}
      - {do: hinder, helper: Cruz, for: Ana, expect: {refused: true}}
      - {do: assist, by: Cruz, for: Ana, skill: brawling, rolls: {Cruz.check: [1, 5, 5]}}
      - {do: hinder, helper: Cruz, for: Ana, expect: {refused: false}}
      - {do: hinder, helper: Cruz, for: Ana, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 2D}}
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
