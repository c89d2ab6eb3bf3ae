# Model-written from the rules as docs/rules-cdg.md gives them.
ruleset: cdg
cases:
  - name: the first round of a combat counts for bleeding, and each wound has its own count
    cast: {Ana: {life: 40}}
    steps:
      - {do: hurt, at: Ana, life: 5, rolls: {Ana.constitution: 10}}
      - {do: round}
      - {do: round}
      - {do: hurt, at: Ana, life: 5, rolls: {Ana.constitution: 10}}
      - {do: round}
      - {do: round, expect: {Ana.life: 30}}
      - {do: round, expect: {Ana.life: 29}}
      - {do: round, expect: {Ana.life: 29}}
      - {do: round, expect: {Ana.life: 28}}
      - {do: undo, expect: {Ana.life: 29}}
      - {do: endCombat}
      - {do: wait, seconds: 3, expect: {Ana.life: 29}}
      - {do: wait, seconds: 2, expect: {Ana.life: 28}}
  - name: healing gives back what the wound has cost, bleeding included
    cast: {Ana: {}}
    steps:
      - {do: hurt, at: Ana, life: 6, rolls: {Ana.constitution: 10}}
      - {do: hurt, at: Ana, life: 2}
      - {do: wait, seconds: 50, expect: {Ana.life: 5, Ana.penalty: 30}}
      - {do: heal, at: Ana, expect: {Ana.life: 13, Ana.wounds: [light], Ana.penalty: 10, Ana.is.bleeding: false}}
      - {do: undo, step: 1, expect: {refused: true}}
  - name: the KO make no check against another, and wake with at least 1 PdG
    cast: {Ana: {blows: 4}, Bo: {}}
    steps:
      - {do: hurt, at: Ana, blows: 4, expect: {Ana.is.ko: true, Ana.blows: 0}}
      - {do: hurt, at: Ana, life: 5, expect: {Ana.wounds: [serious]}}
      - {do: check, by: Ana, skill: spot, expect: {refused: true}}
      - {do: firstAid, by: Bo, at: Ana, rolls: {Bo.check: 30, Ana.constitution: 50}, expect: {Ana.is.ko: false, Ana.blows: 1}}
  - name: the dead have no other status, and are beyond first aid
    cast: {Ana: {life: 10}, Bo: {}}
    steps:
      - {do: hurt, at: Ana, life: 9}
      - {do: wait, seconds: 60, expect: {Ana.life: 0, Ana.is.dead: true, Ana.is.ko: false, Ana.is.bleeding: false}}
      - {do: firstAid, by: Bo, at: Ana, expect: {refused: true}}
      - {do: undo, expect: {Ana.life: 1, Ana.is.ko: true, Ana.is.bleeding: true}}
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
  - name: undoing a wound never leaves more PdV than the maximum
    cast: {Ana: {life: 6}}
    steps:
      - {do: hurt, at: Ana, life: 20}
      - {do: status, by: Ana, status: dead, active: false, force: true, expect: {Ana.life: 1}}
      - {do: undo, step: 1, expect: {Ana.life: 6}}
