ruleset: d6
cases:
  - name: the pinned can only escape
    cast: {Ana: {strength: 4D}, Bo: {contortion: 5D}, Cruz: {}}
    steps:
      - {do: pin, by: Ana, at: Bo, expect: {refused: true}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: pin, by: Ana, at: Bo, against: contortion, rolls: {Ana.attack: 15, Bo.oppose: 14}, expect: {Bo.oppose.pool: 5D, Bo.is.pinned: true, Bo.defence: 3}}
      - {do: bite, by: Bo, at: Ana, expect: {refused: true}}
      - {do: attack, by: Bo, at: Cruz, expect: {refused: true}}
      - {do: escape, by: Bo, at: Ana, using: contortion, rolls: {Bo.attack: 14, Ana.oppose: 14}, expect: {Bo.is.pinned: true}}
      - {do: escape, by: Bo, at: Ana, using: contortion, rolls: {Bo.attack: 15, Ana.oppose: 14}, expect: {Bo.is.pinned: false, Bo.is.held: false, Bo.defence: 10}}
  - name: a missed lock frees the victim
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: lock, by: Ana, at: Bo, rolls: {Ana.attack: 9}, expect: {Bo.is.held: false, Ana.is.holding: false}}
  - name: escaping a lock takes Willpower against 6 plus its damage
    cast: {Ana: {}, Bo: {willpower: 4D}}
    steps:
      - {do: round, rolls: {Ana.initiative: 20, Bo.initiative: 12}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: lock, by: Ana, at: Bo, rolls: {Ana.attack: 10, Bo.damage: 7, Bo.resist: 11}, expect: {Bo.is.locked: true, Bo.slots: [12, 2]}}
      - {do: escape, by: Bo, at: Ana, rolls: {Bo.willpower: 12}, expect: {Bo.willpower.pool: 4D, Bo.is.locked: true, Bo.slots: [2]}}
      - {do: escape, by: Bo, at: Ana, rolls: {Bo.willpower: 13, Bo.attack: 12, Ana.oppose: 9}, expect: {Bo.is.locked: false, Bo.is.held: false}}
  - name: a lock by the held reverses the hold
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: lock, by: Bo, at: Ana, rolls: {Bo.attack: 9}, expect: {Bo.is.held: true}}
      - {do: lock, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 5, Ana.resist: 9},
         expect: {Bo.is.held: false, Bo.is.holding: true, Ana.is.locked: true, Ana.is.holding: false}}
  - name: a pin or a lock rests on its grab
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: pin, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.oppose: 9}, expect: {Ana.success: true}}
      - {do: lock, by: Ana, at: Bo, rolls: {Ana.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.difficulty: 3, Bo.is.locked: true, Bo.is.pinned: true}}
      - {do: undo, step: 1, expect: {refused: true}}
      # Without the pin, the lock's 3 misses, and a holder who misses loses the hold.
      - {do: undo, step: 2, expect: {Bo.is.pinned: false, Bo.is.locked: false, Bo.is.held: false}}
      - {do: undo, step: 1, expect: {refused: true}}
      - {do: undo, step: 3, expect: {Bo.is.locked: false, Bo.is.held: true}}
      - {do: undo, step: 1, expect: {Bo.is.held: false, Ana.is.holding: false}}
  - name: the pinned may pass, have no reflex, and let go of whoever they held
    cast: {Ana: {}, Bo: {carries: [pistol]}, Cruz: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 20, Bo.initiative: 25, Cruz.initiative: 5}}
      - {do: grab, by: Bo, at: Cruz, rolls: {Bo.attack: 10}}
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}, expect: {Cruz.is.held: true}}
      - {do: pin, by: Ana, at: Bo, rolls: {Ana.attack: 12, Bo.oppose: 9}, expect: {Bo.is.helpless: true, Cruz.is.held: false}}
      - {do: defend, by: Bo, expect: {refused: true}}
      - {do: reload, by: Bo, with: pistol, expect: {refused: true}}
      - {do: posture, by: Bo, to: crouched, expect: {refused: true}}
      - {do: bite, by: Cruz, at: Bo, reflex: [Bo], rolls: {Cruz.attack: 3, Bo.damage: 5, Bo.resist: 9}, expect: {Bo.hit: true, Bo.slots: [15, 5]}}
      - {do: pass, by: Bo, expect: {Bo.slots: [5]}}
      - {do: undo, step: 4, expect: {Cruz.is.held: true, Bo.is.pinned: false}}
  - name: a lock that is dodged frees the victim too
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: lock, by: Ana, at: Bo, reflex: [Bo], rolls: {Ana.attack: 10, Bo.dodge: 11}, expect: {Bo.hit: false, Bo.is.held: false}}
  - name: a lock's pain stands in the way of every escape
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: grab, by: Ana, at: Bo, rolls: {Ana.attack: 10}}
      - {do: grab, by: Cruz, at: Bo, rolls: {Cruz.attack: 10}}
      - {do: lock, by: Ana, at: Bo, rolls: {Ana.attack: 10, Bo.damage: 5, Bo.resist: 9}}
      - {do: lock, by: Bo, at: Ana, expect: {refused: true}}
      - {do: escape, by: Bo, at: Cruz, rolls: {Bo.willpower: 10}, expect: {Bo.success: false}}
      - {do: escape, by: Bo, at: Cruz, rolls: {Bo.willpower: 11, Bo.attack: 9, Cruz.oppose: 9}, expect: {Bo.success: false}}
      - {do: escape, by: Bo, at: Cruz, rolls: {Bo.willpower: 11, Bo.attack: 10, Cruz.oppose: 9}, expect: {Bo.success: true, Cruz.is.holding: false, Bo.is.locked: true}}
