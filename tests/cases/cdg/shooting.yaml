ruleset: cdg
cases:
  - name: range, cover, aim, and one action a round
    cast: {Ana: {rifle: 70, carries: [rifle]}, Bo: {}}
    steps:
      - {do: round}
      - {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Ana, at: Bo, with: rifle, expect: {refused: true}}
      - {do: round}
      - {do: attack, by: Ana, at: Bo, with: rifle, range: 601, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: rifle, range: 300, cover: half, rolls: {Ana.attack: 30, Bo.damage: 4},
         expect: {Bo.modifier: 20, Bo.grade: success, Bo.life: 11, Bo.wounds: [light], Ana.rifle.ammo: 4}}
  - name: a critical doubles damage and a low success halves it
    cast: {Ana: {carries: [pistol]}, Bo: {}, Cruz: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 5, Bo.damage: 5}, expect: {Bo.life: 5, Bo.wounds: [critical], Bo.is.ko: true}}
      - {do: attack, by: Ana, at: Cruz, with: pistol, rolls: {Ana.attack: 45, Cruz.damage: 9}, expect: {Cruz.life: 11}}
      - {do: attack, by: Ana, at: Cruz, with: pistol, rolls: {Ana.attack: 50, Cruz.damage: 1}, expect: {Cruz.life: 10, Cruz.penalty: 20}}
  - name: a jam needs a die below E, and takes rounds to clear
    cast: {Ana: {carries: [smg]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, rolls: {Ana.attack: 96, Ana.jam: 5}, expect: {Ana.smg.jammed: false, Ana.smg.ammo: 27}}
      - {do: attack, by: Ana, at: Bo, with: smg, rolls: {Ana.attack: 96, Ana.jam: 4}, expect: {Ana.smg.jammed: true}}
      - {do: round}
      - {do: attack, by: Ana, at: Bo, with: smg, expect: {refused: true}}
      - {do: unjam, by: Ana, with: smg, expect: {Ana.smg.jammed: true}}
      - {do: round}
      - {do: unjam, by: Ana, with: smg, expect: {Ana.smg.jammed: false}}
  - name: reloading keeps its progress
    cast: {Ana: {carries: [rifle], ammo: {rifle: 0}}}
    steps:
      - {do: round}
      - {do: reload, by: Ana, with: rifle, expect: {Ana.rifle.ammo: 0}}
      - {do: round}
      - {do: pass, by: Ana}
      - {do: round}
      - {do: reload, by: Ana, with: rifle, expect: {Ana.rifle.ammo: 5}}
  - name: a concentrated burst hits once more for each 20 of margin
    cast: {Ana: {smg: 70, carries: [smg], ammo: {smg: 12}}, Bo: {}, Cruz: {}, Dani: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, rolls: {Ana.attack: 30, Bo.damage: 3}, expect: {Bo.hits: 3, Bo.life: 6, Bo.wounds: [critical]}}
      - {do: attack, by: Ana, at: Cruz, with: smg, rolls: {Ana.attack: 31, Cruz.damage: 2}, expect: {Cruz.hits: 2, Cruz.life: 11, Ana.smg.ammo: 2}}
      - {do: attack, by: Ana, at: Dani, with: smg, rolls: {Ana.attack: 8, Dani.damage: 2}, expect: {Dani.hits: 2, Ana.smg.ammo: 0}}
  - name: a spread burst grades one die for each target
    cast: {Ana: {smg: 80, carries: [smg]}, Bo: {}, Cruz: {}, Dani: {}}
    steps:
      - {do: attack, by: Ana, at: [Bo, Cruz, Dani], with: smg, mode: spread, range: [10, 40, 90], rolls: {Ana.attack: 15, Bo.damage: 4, Cruz.damage: 6},
         expect: {Bo.modifier: 40, Cruz.modifier: 60, Dani.modifier: 80, Bo.grade: success, Cruz.grade: lowSuccess, Dani.grade: failure,
                  Bo.life: 11, Cruz.life: 12, Dani.life: 15, Ana.smg.ammo: 27}}
  - name: aim is for the next action, at that target
    cast: {Ana: {carries: [rifle]}, Bo: {}, Cruz: {}}
    steps:
      - {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Ana, at: Cruz, with: rifle, rolls: {Ana.attack: 80}, expect: {Cruz.modifier: 0, Cruz.hits: 0}}
      - {do: attack, by: Ana, at: Bo, with: rifle, rolls: {Ana.attack: 80}, expect: {Bo.modifier: 0}}
      - {do: aim, by: Ana, at: Bo}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 20}}
      - {do: attack, by: Ana, at: Bo, with: rifle, rolls: {Ana.attack: 80}, expect: {Bo.modifier: -20}}
  - name: a spread burst is a fumble only if it is one for every target
    cast: {Ana: {carries: [smg, pistol], ammo: {smg: 12}}, Bo: {}, Cruz: {}, Dani: {}}
    steps:
      - {do: attack, by: Ana, at: [Bo, Cruz], with: pistol, mode: spread, expect: {refused: true}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: spread, cover: [none, half], rolls: {Ana.attack: 60},
         expect: {Bo.grade: failure, Cruz.grade: fumble}}
      - {do: attack, by: Ana, at: [Bo, Cruz], with: smg, mode: spread, cover: half, rolls: {Ana.attack: 60, Ana.jam: 9},
         expect: {Bo.grade: fumble, Ana.smg.ammo: 2, Ana.smg.jammed: false}}
      - {do: attack, by: Ana, at: [Bo, Cruz, Dani], with: smg, mode: spread, expect: {refused: true}}
  - name: a critical burst multiplies, then doubles, and a knife neither jams nor has a range
    cast: {Ana: {carries: [smg, knife]}, Bo: {life: 40}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: smg, rolls: {Ana.attack: 5, Bo.damage: 2}, expect: {Bo.hits: 3, Bo.life: 28}}
      - {do: attack, by: Ana, at: Bo, with: knife, range: 900, rolls: {Ana.attack: 100}, expect: {Bo.grade: fumble, Bo.modifier: 0}}
  - name: a fanatic gets nothing from cover
    cast: {Ana: {carries: [rifle]}, Bo: {}}
    steps:
      - {do: morale, who: [Bo], event: demoralising, rolls: {Bo.morale: 90, Bo.amount: 9, Bo.collapse: 9}}
      - {do: attack, by: Ana, at: Bo, with: rifle, cover: slit, rolls: {Ana.attack: 70}, expect: {Bo.modifier: 0}}
  - name: a knife does 6, 12 or 24 to the unaware, and a shot is a shot
    cast: { Ana: { carries: [knife, rifle] }, Bo: { life: 30 }, Cruz: { life: 30 } }
    steps:
      - { do: attack, by: Ana, at: Bo, with: knife, unaware: true, rolls: { Ana.attack: 70, Bo.constitution: 10 }, expect: { Bo.damage.total: 6, Bo.life: 24 } }
      - { do: attack, by: Ana, at: Cruz, with: knife, unaware: true, rolls: { Ana.attack: 25 }, expect: { Cruz.life: 6 } }
      - { do: attack, by: Ana, at: Bo, with: rifle, unaware: true, rolls: { Ana.attack: 30, Bo.damage: 4 }, expect: { Bo.modifier: 0, Bo.life: 20 } }
