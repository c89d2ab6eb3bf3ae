ruleset: d6
cases:
  - name: equalling the passive Defence hits, and the helpless have 3
    cast: {Ana: {}, Bo: {passive: 12}, Cruz: {helpless: true}}
    steps:
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 11}, expect: {Bo.difficulty: 12, Bo.hit: false}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.damage: 7, Bo.resist: 7},
         expect: {Bo.hit: true, Bo.damage.pool: 2D, Bo.resist.pool: 3D, Bo.wounds: none, Bo.is.scratched: false}}
      - {do: attack, by: Ana, at: Cruz, reflex: [Cruz], rolls: {Ana.attack: 3, Cruz.damage: 4, Cruz.resist: 9},
         expect: {Cruz.defence: 3, Cruz.hit: true}}
  - name: partial defence costs a die on both rolls and never lowers Defence
    cast: {Ana: {dodge: 5D, brawling: 4D}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 25, Bo.initiative: 8}}
      - {do: attack, by: Ana, at: Bo, partial: true, rolls: {Ana.dodge: 16, Ana.attack: 8},
         expect: {Ana.dodge.pool: 4D, Ana.attack.pool: 3D, Ana.defence: 16, Ana.slots: [15, 5]}}
      - {do: attack, by: Ana, at: Bo, partial: true, rolls: {Ana.dodge: 7, Ana.attack: 8}, expect: {Ana.defence: 10}}
  - name: "source: Gray keeps her total defence while the dog attacks"
    cast: {Gray: {pc: true, dodge: 4D}, Dog: {}}
    steps:
      - {do: round, rolls: {Gray.initiative: 9, Dog.initiative: 10}}
      - {do: pass, by: Dog}
      - {do: defend, by: Gray, rolls: {Gray.dodge: 13}, expect: {Gray.dodge.pool: 4D, Gray.defence: 23}}
      - {do: round, rolls: {Gray.initiative: 6, Dog.initiative: 10}, expect: {Gray.defence: 23}}
      - {do: attack, by: Dog, at: Gray, rolls: {Dog.attack: 17}, expect: {Gray.difficulty: 23, Gray.hit: false}}
      - {do: attack, by: Gray, at: Dog, rolls: {Gray.attack: 5}, expect: {Gray.defence: 10}}
  - name: a second total defence replaces the first, and a pass ends it
    cast: {Ana: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 22}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 14}, expect: {Ana.defence: 24}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 6}, expect: {Ana.defence: 16}}
      - {do: pass, by: Ana, expect: {Ana.defence: 10}}
  - name: a reflex must beat the attack, costs the next slot, and needs one
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 29, Bo.initiative: 12}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 13, Bo.dodge: 14},
         expect: {Bo.hit: false, Bo.slots: [2], Bo.defence: 10}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 13, Bo.dodge: 13, Bo.damage: 5, Bo.resist: 9},
         expect: {Bo.hit: true, Bo.slots: []}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 13, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.hit: true}}
  - name: a reflex leaves a stance standing
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 14}}
      - {do: defend, by: Bo, rolls: {Bo.dodge: 5}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 15, Bo.dodge: 16},
         expect: {Bo.hit: false, Bo.slots: [], Bo.defence: 15}}
  - name: shooting at the crouched and the prone
    cast: {Ana: {carries: [pistol]}, Bo: {passive: 16}}
    steps:
      - {do: posture, by: Bo, to: crouched}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 19}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 16}}
      - {do: posture, by: Bo, to: running}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 22}}
      - {do: posture, by: Bo, to: prone}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 2, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 5}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 5, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 16}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 12, rolls: {Ana.attack: 4}, expect: {Bo.difficulty: 27}}
  - name: the prone dodge with half their dice, and standing up is an action
    cast: {Ana: {}, Bo: {dodge: 5D+2}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 19}}
      - {do: posture, by: Bo, to: prone, expect: {Bo.slots: [19, 9]}}
      - {do: defend, by: Bo, rolls: {Bo.dodge: 9}, expect: {Bo.dodge.pool: 3D}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 15}, expect: {Ana.attack.pool: 5D}}
      - {do: posture, by: Bo, to: standing, expect: {Bo.slots: [], Bo.is.prone: false, Bo.defence: 10}}
  - name: a reflex takes Cojones or points
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], cojones: [Bo.dodge], rolls: {Ana.attack: 15, Bo.dodge: 16},
         expect: {Bo.dodge.pool: 6D, Bo.cojones: 0, Bo.hit: false}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], points: {Bo.dodge: [2]}, rolls: {Ana.attack: 15, Bo.dodge: 14},
         expect: {Bo.dodge.total: 16, Bo.points: 4, Bo.hit: false}}
  - name: a dodge of less than one die is no reflex, unless Cojones lifts it
    cast: {Ana: {}, Bo: {wounds: severe, dodge: 2D}}
    steps:
      - {do: round, rolls: {Ana.initiative: 18, Bo.initiative: 4}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 10, Bo.damage: 4, Bo.resist: 9}, expect: {Bo.hit: true, Bo.slots: [4]}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], cojones: [Bo.dodge], rolls: {Ana.attack: 10, Bo.dodge: 11},
         expect: {Bo.dodge.pool: 2D, Bo.hit: false, Bo.slots: []}}
  - name: a partial defence needs a die on both rolls, and goes with reloading
    cast: {Ana: {dodge: 1D+2}, Bo: {carries: [pistol], ammo: {pistol: 3}}}
    steps:
      - {do: attack, by: Ana, at: Bo, partial: true, expect: {refused: true}}
      - {do: reload, by: Bo, with: pistol, partial: true, rolls: {Bo.dodge: 11}, expect: {Bo.defence: 11, Bo.pistol.ammo: 16}}
  - name: the surprised have 3 whatever their stance, no reflex, and their stance back afterwards
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: defend, by: Bo, rolls: {Bo.dodge: 9}}
      - {do: round, surprised: [Bo], rolls: {Ana.initiative: 9}, expect: {Bo.defence: 3, order: [Ana 9]}}
      - {do: pass, by: Bo, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 3, Bo.damage: 4, Bo.resist: 9}, expect: {Bo.hit: true}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 4}, expect: {Bo.is.surprised: false, Bo.defence: 19}}
      - {do: endCombat, expect: {Bo.defence: 10, order: []}}
  - name: stances end with the combat
    cast: {Ana: {}, Bo: {carries: [smg]}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 7}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 9}, expect: {Ana.defence: 19}}
      - {do: coveringFire, by: Bo, with: smg, bullets: 6, rolls: {Bo.attack: 5}}
      - {do: endCombat, expect: {Ana.defence: 10}}
      - {do: cross, by: Ana, of: Bo, expect: {refused: true}}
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
