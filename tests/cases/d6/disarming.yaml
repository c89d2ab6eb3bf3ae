ruleset: d6
cases:
  - name: disarming drops by 4 and snatches by 5
    cast: {Ana: {}, Bo: {carries: [pistol], ammo: {pistol: 7}}, Cruz: {carries: [knife]}}
    steps:
      - {do: disarm, by: Ana, at: Cruz, object: knife, rolls: {Ana.attack: 14, Cruz.oppose: 10}, expect: {Cruz.carries: [], Ana.carries: []}}
      - {do: disarm, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 15, Bo.oppose: 10}, expect: {Bo.carries: [], Ana.carries: [pistol], Ana.pistol.ammo: 7}}
      - {do: undo, expect: {Bo.carries: [pistol], Bo.pistol.ammo: 7, Ana.carries: []}}
  - name: only what is in the hand can be taken, and a snatched weapon is ready to use
    cast: {Ana: {carries: [pistol]}, Bo: {carries: [pistol, knife], holstered: [knife], ammo: {pistol: 7}}, Cruz: {}}
    steps:
      - {do: disarm, by: Ana, at: Bo, object: knife, expect: {refused: true}}
      - {do: disarm, by: Ana, at: Cruz, expect: {refused: true}}
      - {do: disarm, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 15, Bo.oppose: 10}, expect: {Ana.carries: [pistol, pistol2], Ana.pistol.ammo: 16, Ana.pistol2.ammo: 7}}
      - {do: attack, by: Bo, at: Ana, with: pistol, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol2, rolls: {Ana.attack: 5}, expect: {Ana.pistol2.ammo: 6}}
      - {do: undo, step: 3, expect: {refused: true}}
  - name: picking up a dropped weapon takes an action
    cast: {Ana: {}, Bo: {carries: [pistol], ammo: {pistol: 7}}, Cruz: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 9, Cruz.initiative: 8}}
      - {do: disarm, by: Ana, at: Bo, object: pistol, rolls: {Ana.attack: 11, Bo.oppose: 10}, expect: {Bo.carries: []}}
      - {do: pickUp, by: Cruz, object: pistol, expect: {Cruz.carries: [pistol], Cruz.pistol.ammo: 7, Cruz.slots: []}}
      - {do: pickUp, by: Bo, object: pistol, expect: {refused: true}}
      - {do: undo, step: 2, expect: {refused: true}}
      - {do: undo, step: 3, expect: {Cruz.carries: []}}
      - {do: undo, step: 2, expect: {Bo.carries: [pistol], Bo.pistol.ammo: 7}}
      - {do: pickUp, by: Cruz, object: pistol, expect: {refused: true}}
