# Model-written from the rules: the edges of checks, the order of acting and morale.
ruleset: cdg
cases:
  - name: a success comes before a fumble, and a low score has no bands
    cast: {Ana: {spot: 100, hide: 9}}
    steps:
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 100}, expect: {Ana.check.grade: lowSuccess}}
      - {do: check, by: Ana, skill: spot, modifier: 1, rolls: {Ana.check: 100}, expect: {Ana.check.grade: fumble}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 1}, expect: {Ana.check.grade: success}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 9}, expect: {Ana.check.grade: lowSuccess}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 10}, expect: {Ana.check.grade: failure}}
      - {do: check, by: Ana, skill: hide, rolls: {Ana.check: 91}, expect: {Ana.check.grade: fumble}}
  - name: natural extremes never turn a failure into a success, or a success into a failure
    settings: {extremes: natural}
    cast: {Ana: {}}
    steps:
      - {do: check, by: Ana, skill: spot, modifier: 60, rolls: {Ana.check: 1}, expect: {Ana.check.grade: failure}}
      - {do: check, by: Ana, skill: spot, modifier: -60, rolls: {Ana.check: 100}, expect: {Ana.check.grade: success}}
      - {do: check, by: Ana, skill: spot, modifier: -45, rolls: {Ana.check: 96}, expect: {Ana.check.grade: fumble}}
      - {do: check, by: Ana, skill: spot, modifier: 45, rolls: {Ana.check: 5}, expect: {Ana.check.grade: critical}}
  - name: a named difficulty is the GM's figure, and adds to any other modifier
    settings: {hard: 25}
    cast: {Ana: {strength: 80}}
    steps:
      - {do: check, by: Ana, skill: strength, difficulty: hard, modifier: -5, rolls: {Ana.check: 60}, expect: {Ana.check.modifier: 20, Ana.check.grade: lowSuccess}}
      - {do: check, by: Ana, skill: strength, difficulty: easy, rolls: {Ana.check: 28}, expect: {Ana.check.grade: critical}}
  - name: a weapon and its skill may share a name
    cast: {Ana: {rifle: 70, carries: [rifle, pistol, pistol, knife], ammo: {pistol2: 3}}}
    steps:
      - {do: check, by: Ana, skill: rifle, rolls: {Ana.check: 70},
         expect: {Ana.check.grade: lowSuccess, Ana.carries: [knife, pistol, pistol2, rifle], Ana.rifle.ammo: 5, Ana.pistol.ammo: 8, Ana.pistol2.ammo: 3}}
  - name: one action a round, and a check is free unless it is spent
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: pass, by: Ana, expect: {refused: true}}
      - {do: round}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 20}}
      - {do: check, by: Ana, skill: spot, spend: true, rolls: {Ana.check: 20}, expect: {order: [Ana, Bo]}}
      - {do: pass, by: Ana, expect: {refused: true}}
      - {do: check, by: Ana, skill: spot, spend: true, expect: {refused: true}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 20}, expect: {refused: false}}
      - {do: undo, step: 4}
      - {do: pass, by: Ana, expect: {refused: false}}
  - name: those who surprise go by Dexterity among themselves, and only in round one
    cast: {Ana: {dexterity: 10}, Bo: {dexterity: 20}, Cruz: {dexterity: 90}, Dani: {blows: 0}, Eva: {life: 0}}
    steps:
      - {do: round, first: [Ana, Bo], expect: {order: [Bo, Ana, Cruz], Dani.is.ko: true, Eva.is.dead: true}}
      - {do: round, first: [Ana], expect: {refused: true}}
      - {do: wait, seconds: 5, expect: {refused: true}}
      - {do: pass, by: Dani, expect: {refused: true}}
      - {do: endCombat, expect: {order: []}}
      - {do: endCombat, expect: {refused: true}}
      - {do: round, first: [Ana], expect: {order: [Ana, Cruz, Bo]}}
  - name: the drag of a shaken officer is no loss
    cast: {Cap: {command: 80}, Pvt: {command: 40, superior: Cap}}
    steps:
      - {do: morale, who: [Pvt], event: airRaid, rolls: {Pvt.morale: 61, Pvt.amount: 6}, expect: {Pvt.morale: 54}}
      - {do: wait, seconds: 10}
      - {do: morale, who: [Cap], event: lost, rolls: {Cap.morale: 99, Cap.amount: 10, Cap.collapse: 1}}
      - {do: morale, who: [Cap], event: lost, rolls: {Cap.morale: 99, Cap.amount: 10},
         expect: {Cap.morale: 60, Cap.is.apathetic: true, Pvt.morale: 44, Pvt.is.shaken: false, Pvt.is.apathetic: false}}
  - name: the fallen make no morale check, and only a living superior counts
    cast: {Col: {command: 90}, Cap: {command: 80, superior: Col, life: 0}, Sgt: {command: 70, blows: 0}, Ana: {command: 40, superior: Cap}, Bo: {command: 40, superior: Sgt}}
    steps:
      - {do: morale, who: [Cap, Sgt, Ana], event: commanderDead, rolls: {Ana.morale: 40}, expect: {Ana.morale: 40, Bo.morale: 55, Cap.is.shaken: false}}
  - name: a gain past 100 is dropped, not saved up
    cast: {Ana: {command: 97}}
    steps:
      - {do: morale, who: [Ana], event: freed, rolls: {Ana.morale: 98, Ana.amount: 10}, expect: {Ana.morale: 100, Ana.is.heartened: true}}
      - {do: morale, who: [Ana], event: tortured, rolls: {Ana.morale: 100}, expect: {Ana.morale: 100, Ana.morale.modifier: 0}}
      - {do: undo, step: 1, expect: {Ana.morale: 97, Ana.is.heartened: false}}
  - name: a loss past 0 is dropped too
    cast: {Ana: {command: 4}}
    steps:
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 50, Ana.amount: 7, Ana.collapse: 6}, expect: {Ana.morale: 0, Ana.is.fanatic: true}}
      - {do: morale, who: [Ana], event: heartening, rolls: {Ana.morale: 1, Ana.amount: 3}, expect: {Ana.morale: 3, Ana.is.fanatic: false, Ana.is.shaken: true}}
  - name: half is of the net losses, and is not rounded down
    cast: {Ana: {command: 13}}
    steps:
      - {do: morale, who: [Ana], event: heartening, rolls: {Ana.morale: 90, Ana.amount: 1}}
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 90, Ana.amount: 7}, expect: {Ana.morale: 7, Ana.is.apathetic: false}}
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 90, Ana.amount: 1, Ana.collapse: 5}, expect: {Ana.is.apathetic: true}}
  - name: apathy costs 20 on every check but morale's, until a gain
    cast: {Ana: {}}
    steps:
      - {do: morale, who: [Ana], event: captured, rolls: {Ana.morale: 51, Ana.amount: 8, Ana.collapse: 5}}
      - {do: wait, seconds: 9, expect: {Ana.is.shaken: true}}
      - {do: check, by: Ana, skill: constitution, expect: {refused: true}}
      - {do: wait, seconds: 1, expect: {Ana.is.shaken: false}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 31}, expect: {Ana.check.modifier: 20, Ana.check.grade: lowFailure}}
      - {do: morale, who: [Ana], event: freed, rolls: {Ana.morale: 42}, expect: {Ana.morale.modifier: 0, Ana.is.apathetic: true}}
      - {do: morale, who: [Ana], event: freed, rolls: {Ana.morale: 43, Ana.amount: 2}, expect: {Ana.is.apathetic: false}}
      - {do: undo, expect: {Ana.is.apathetic: true, Ana.morale: 42, Ana.is.heartened: false}}
  - name: two gains give one bonus, and an old one is undone alone
    cast: {Ana: {}}
    steps:
      - {do: morale, who: [Ana], event: heartening, rolls: {Ana.morale: 90, Ana.amount: 4}}
      - {do: wait, seconds: 5}
      - {do: morale, who: [Ana], event: heartening, rolls: {Ana.morale: 90, Ana.amount: 2}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 50}, expect: {Ana.check.modifier: -20}}
      - {do: undo, step: 1, expect: {Ana.morale: 52, Ana.is.heartened: true}}
      - {do: wait, seconds: 5, expect: {Ana.is.heartened: true}}
      - {do: wait, seconds: 5, expect: {Ana.is.heartened: false}}
  - name: a combat that starts within the ten seconds gets two whole rounds
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: morale, who: [Bo], event: demoralising, rolls: {Bo.morale: 90, Bo.amount: 1}}
      - {do: wait, seconds: 1}
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 90, Ana.amount: 1}}
      - {do: wait, seconds: 9}
      - {do: round, expect: {Ana.is.shaken: true, Bo.is.shaken: false, order: [Ana, Bo]}}
      - {do: pass, by: Ana, expect: {refused: false}}
      - {do: round, expect: {Ana.is.shaken: true}}
      - {do: round, expect: {Ana.is.shaken: false}}
      - {do: undo, expect: {Ana.is.shaken: true}}
  - name: what is left of an effect outlasts its combat, by ten seconds at most
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round}
      - {do: morale, who: [Bo], event: demoralising, rolls: {Bo.morale: 90, Bo.amount: 1}}
      - {do: round}
      - {do: pass, by: Ana}
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 90, Ana.amount: 1}}
      - {do: endCombat, expect: {Ana.is.shaken: true, Bo.is.shaken: true}}
      - {do: wait, seconds: 5, expect: {Ana.is.shaken: true, Bo.is.shaken: false}}
      - {do: wait, seconds: 5, expect: {Ana.is.shaken: false}}
  - name: undoing a wait does not stretch a later effect
    cast: {Ana: {}}
    steps:
      - {do: wait, seconds: 600}
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 90, Ana.amount: 1}}
      - {do: undo, step: 1, expect: {Ana.is.shaken: true}}
      - {do: wait, seconds: 10, expect: {Ana.is.shaken: false}}
  - name: the GM sets and clears statuses, and the dead have no other
    cast: {Ana: {}, Bo: {life: 0}}
    steps:
      - {do: status, by: Ana, status: fanatic, active: true, expect: {refused: true}}
      - {do: status, by: Ana, status: fanatic, active: true, force: true, expect: {Ana.is.fanatic: true}}
      - {do: status, by: Ana, status: apathetic, active: false, force: true, expect: {Ana.is.fanatic: true}}
      - {do: status, by: Ana, status: apathetic, active: true, force: true, expect: {Ana.is.apathetic: true, Ana.is.fanatic: false}}
      - {do: status, by: Ana, status: shaken, active: true, force: true, expect: {Ana.is.shaken: true}}
      - {do: status, by: Ana, status: dead, active: true, force: true, expect: {Ana.is.dead: true, Ana.is.shaken: false}}
      - {do: status, by: Ana, status: ko, active: true, force: true, expect: {refused: true}}
      - {do: status, by: Ana, status: dead, active: false, force: true, expect: {Ana.is.dead: false, Ana.life: 15, Ana.is.shaken: true}}
      - {do: status, by: Ana, status: shaken, active: false, force: true, expect: {Ana.is.shaken: false}}
      - {do: status, by: Bo, status: dead, active: false, force: true, expect: {Bo.is.dead: false, Bo.life: 1}}
