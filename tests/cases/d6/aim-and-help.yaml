ruleset: d6
cases:
  - name: aim adds up to three dice, once
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: aim, by: Ana, at: Bo}
      - {do: aim, by: Ana, at: Bo}
      - {do: aim, by: Ana, at: Bo}
      - {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 6D}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D}}
  - name: aim carries over a round, and is lost on a new target
    cast: {Ana: {carries: [pistol]}, Bo: {}, Cruz: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 5, Cruz.initiative: 4}}
      - {do: aim, by: Ana, at: Bo, expect: {Ana.slots: []}}
      - {do: round, rolls: {Ana.initiative: 21, Bo.initiative: 5, Cruz.initiative: 4}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 4D}}
      - {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Ana, at: Cruz, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D}}
  - name: helpers add up, each capped by their own skill
    cast: {Ana: {carries: [pistol]}, Bo: {perception: 2D+2}, Cruz: {firearms: 5D}, Dani: {}, Eva: {passive: 30}}
    steps:
      - {do: assist, by: Bo, for: Ana, skill: perception, rolls: {Bo.check: 19}}
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 10}}
      - {do: assist, by: Dani, for: Ana, skill: firearms, rolls: {Dani.check: 9}}
      - {do: attack, by: Ana, at: Eva, with: pistol, rolls: {Ana.attack: 20}, expect: {Ana.attack.pool: 6D}}
      - {do: attack, by: Ana, at: Eva, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 3D}}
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
      - {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Bo, at: Ana, reflex: [Ana], rolls: {Bo.attack: 10, Ana.dodge: 11}}
      - *plain
      - {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 6, Ana.resist: 5}}
      - *plain
      - {do: wait, seconds: 10}
      - {do: aim, by: Ana, at: Bo}
      - {do: attack, by: Bo, at: Ana, rolls: {Bo.attack: 10, Ana.damage: 9, Ana.resist: 5}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 2D}}
  - name: undo gives back aim and help, and takes back one aim alone
    cast: {Ana: {carries: [pistol]}, Bo: {passive: 30}, Cruz: {}}
    steps:
      - {do: aim, by: Ana, at: Bo}
      - {do: aim, by: Ana, at: Bo}
      - {do: assist, by: Cruz, for: Ana, skill: firearms, rolls: {Cruz.check: 11}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 7D}}
      - {do: undo}
      - {do: undo, step: 1}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 9}, expect: {Ana.attack.pool: 6D}}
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
