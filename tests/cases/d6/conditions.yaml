ruleset: d6
cases:
  - name: an infection kills at its last stage, and undo takes the hours back
    cast: {Bo: {}}
    steps:
      - {do: condition, at: Bo, condition: infection, expect: {Bo.condition.infection: 1}}
      - {do: wait, amount: 5, unit: hours, expect: {Bo.condition.infection: 1}}
      - {do: wait, amount: 2, unit: days, rolls: {Bo.course: 15, Bo.course2: 14, Bo.course3: 5, Bo.course4: 5},
         expect: {Bo.condition.infection: 4, Bo.wounds: dead}}
      - {do: undo, expect: {Bo.condition.infection: 1, Bo.wounds: none}}
  - name: the GM moves it and lifts it, and giving it again changes nothing
    cast: {Bo: {}}
    steps:
      - {do: condition, at: Bo, condition: infection, stage: 3}
      - {do: check, by: Bo, skill: dodge, rolls: {Bo.check: 4}, expect: {Bo.check.pool: 1D}}
      - {do: condition, at: Bo, condition: infection, expect: {Bo.condition.infection: 3}}
      - {do: condition, at: Bo, condition: infection, stage: 5, expect: {refused: true}}
      - {do: condition, at: Bo, condition: plague, expect: {refused: true}}
      - {do: condition, at: Bo, condition: infection, stage: 0, expect: {Bo.condition.infection: 0}}
  - name: a stage's status ends with it, and a success may go back a stage
    cast: {Bo: {}}
    steps:
      - {do: condition, at: Bo, condition: poison, stage: 3, expect: {Bo.is.unconscious: true}}
      - {do: wait, amount: 1, unit: hours, rolls: {Bo.course: 15}, expect: {Bo.condition.poison: 2, Bo.is.unconscious: false}}
      - {do: wait, amount: 20, unit: minutes, rolls: {Bo.course: 15, Bo.course2: 15}, expect: {Bo.condition.poison: 0}}
  - name: rounds count, and a success may cure
    cast: {Bo: {}}
    steps:
      - {do: round, rolls: {Bo.initiative: 9}}
      - {do: condition, at: Bo, condition: burning}
      - {do: round, rolls: {Bo.course: 9, Bo.initiative: 4}, expect: {Bo.condition.burning: 2, Bo.initiative.pool: 1D}}
      - {do: round, rolls: {Bo.initiative: 4}}
      - {do: round, rolls: {Bo.course: 10, Bo.initiative: 4}, expect: {Bo.condition.burning: 0, Bo.initiative.pool: 3D}}
  - name: a hazard inflicts one only with a scratch or worse, unless the check avoids it
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: hazard, at: [Ana, Bo, Cruz], damage: 10, condition: poison, avoid: stamina, difficulty: 12,
         rolls: {Ana.resist: 10, Bo.resist: 9, Bo.avoid: 12, Cruz.resist: 9, Cruz.avoid: 11},
         expect: {Ana.condition.poison: 0, Bo.condition.poison: 0, Cruz.condition.poison: 1}}
  - name: only a bite infects, and a second one changes nothing
    cast: {Zed: {traits: [infectiousBite]}, Bo: {}}
    steps:
      - {do: attack, by: Zed, at: Bo, rolls: {Zed.attack: 15, Bo.damage: 11, Bo.resist: 9}, expect: {Bo.condition.infection: 0}}
      - {do: condition, at: Bo, condition: infection, stage: 2}
      - {do: bite, by: Zed, at: Bo, rolls: {Zed.attack: 15, Bo.damage: 11, Bo.resist: 9}, expect: {Bo.condition.infection: 2}}
  - name: body hits stop at severe, and a blast's first zone or a hazard doesn't
    cast: {Ana: {carries: [grenade]}, Zed: {traits: [headOnly]}, Yul: {traits: [headOnly, mindless]}, Xia: {traits: [headOnly, mindless]}}
    steps:
      - {do: attack, by: Ana, at: Zed, rolls: {Ana.attack: 15, Zed.damage: 12, Zed.resist: 7}, expect: {Zed.wounds: wounded}}
      - {do: attack, by: Ana, at: Zed, rolls: {Ana.attack: 15, Zed.damage: 12, Zed.resist: 7}, expect: {Zed.wounds: severe}}
      - {do: attack, by: Ana, at: Zed, rolls: {Ana.attack: 15, Zed.damage: 12, Zed.resist: 7}, expect: {Zed.wounds: severe}}
      - {do: hazard, at: Zed, damage: 30, rolls: {Zed.resist: 7}, expect: {Zed.wounds: dead}}
      - {do: blast, by: Ana, with: grenade, range: 10, at: [Yul, Xia], zones: [1, 2],
         rolls: {Ana.attack: 20, Yul.damage: 30, Yul.resist: 7, Xia.damage: 60, Xia.resist: 7}, expect: {Yul.wounds: dead, Xia.wounds: severe}}
  - name: the mindless don't dodge, and those who feel no pain are not stunned or choked
    cast: {Ana: {}, Zed: {traits: [mindless, noPain]}}
    steps:
      - {do: attack, by: Ana, at: Zed, stun: true, reflex: [Zed], rolls: {Ana.attack: 25, Zed.damage: 14, Zed.resist: 7},
         expect: {Zed.wounds: wounded, Zed.is.unconscious: false}}
      - {do: strangle, by: Ana, at: Zed, rolls: {Ana.attack: 25, Zed.damage: 4, Zed.resist: 7}, expect: {Zed.is.unconscious: false}}
  - name: Cojones rolls Strength again, and points may come late
    cast: {Ana: {carries: [shotgun]}, Bo: {pc: true}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: shotgun, cojones: [Bo.resist], rolls: {Ana.attack: 15, Bo.damage: 25, Bo.resist: 9, Bo.resist.cojones: 14},
         expect: {Bo.wounds: none, Bo.is.scratched: true, Bo.cojones: 0}}
      - {do: attack, by: Ana, at: Bo, with: shotgun, open: all, answers: [{type: choice, who: Bo, key: reflex, option: take}],
         rolls: {Ana.attack: 15, Bo.damage: 25, Bo.resist: 9}, expect: {Bo.wounds: dead}}
      - {do: answer, step: 2, points: {Bo.resist: [5, 4]}, expect: {Bo.wounds: wounded, Bo.points: 3}}
  - name: help for a task is used once, and not by a skill of that attribute
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: assist, by: Bo, for: Ana, skill: lifting, task: strength, rolls: {Bo.check: 11}}
      - {do: wait, amount: 10}
      - {do: check, by: Ana, skill: lifting, rolls: {Ana.check: 9}, expect: {Ana.check.pool: 3D}}
      - {do: check, by: Ana, skill: strength, rolls: {Ana.check: 9}, expect: {Ana.check.pool: 5D}}
      - {do: check, by: Ana, skill: strength, rolls: {Ana.check: 9}, expect: {Ana.check.pool: 3D}}
  - name: two wounds on one card ask one after the other, so that one point is not offered twice
    cast: {Ana: {carries: [pistol, revolver]}, Bo: {pc: true, points: 1, cojones: 0}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, second: revolver, open: all,
         answers: [{type: choice, who: Bo, key: reflex, option: take}, {type: choice, who: Bo, key: reflex2, option: take}],
         rolls: {Ana.attack: 15, Bo.damage: 14, Bo.resist: 9, Ana.attack2: 12, Bo.damage2: 14, Bo.resist2: 9}, expect: {Bo.wounds: severe}}
      - {do: answer, step: 1, points: {Bo.resist: [3]}, expect: {Bo.wounds: wounded, Bo.points: 0}}
