# Model-written from the rules: which morale checks are proposed, and the chain of command.
ruleset: cdg
cases:
  - name: outside a combat every event proposes a check
    cast: {Ana: {}}
    steps:
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}, expect: {proposed: [Ana]}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 10}, expect: {proposed: []}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}, expect: {proposed: [Ana]}}
      - {do: undo, expect: {proposed: []}}
  - name: in a combat one check a round is proposed, and a graver event replaces it only until it is sent
    cast: {Ana: {side: a}, Bo: {side: a}}
    steps:
      - {do: round}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}, expect: {proposed: [Ana]}}
      - {do: hurt, at: Bo, life: 5, rolls: {Bo.constitution: 10}, expect: {proposed: [Ana, Bo]}}
      - {do: hurt, at: Ana, life: 1, expect: {proposed: []}}
      - {do: sendDue, rolls: {Ana.morale: 10, Bo.morale: 10}, expect: {proposed: []}}
      - {do: hurt, at: Ana, life: 1, expect: {proposed: []}}
      - {do: round}
      - {do: hurt, at: Ana, life: 1, expect: {proposed: [Ana]}}
  - name: undo frees the round's check, and a new combat starts afresh
    cast: {Ana: {}}
    steps:
      - {do: round}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}}
      - {do: undo}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}, expect: {proposed: [Ana]}}
      - {do: round}
      - {do: undo}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}, expect: {proposed: []}}
      - {do: endCombat}
      - {do: round}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}, expect: {proposed: [Ana]}}
  - name: the KO and the dead are due nothing, and those with no side have no comrades
    cast: {Ana: {side: a}, Bo: {side: a}, Cruz: {side: a}, Dani: {}, Eva: {}}
    steps:
      - {do: hurt, at: Ana, life: 5, rolls: {Ana.constitution: 90}, expect: {proposed: [Bo, Cruz]}}
      - {do: hurt, at: Bo, life: 15, expect: {proposed: [Cruz]}}
      - {do: hurt, at: Dani, life: 9, expect: {proposed: []}}
      - {do: sendDue, rolls: {Cruz.morale: 10, Cruz.morale2: 10}, expect: {refused: false}}
  - name: a commander's death proposes those directly under them, but not the killer
    cast: {Cap: {life: 2}, Sgt: {superior: Cap}, Pvt: {superior: Sgt}, Judas: {superior: Cap, carries: [pistol]}}
    steps:
      - {do: attack, by: Judas, at: Cap, with: pistol, rolls: {Judas.attack: 30, Cap.damage: 3}, expect: {Cap.is.dead: true, proposed: [Sgt]}}
  - name: a key character's death proposes that side
    cast: {Spy: {life: 2, key: true, side: a}, Ana: {side: a}, Bo: {side: b}, Cruz: {life: 2, side: a}}
    steps:
      - {do: hurt, at: Cruz, life: 2, expect: {proposed: []}}
      - {do: hurt, at: Spy, life: 2, expect: {proposed: [Ana]}}
  - name: two checks on one card are both against the morale from before it, and stop at 0 together
    cast: {Ana: {command: 12}}
    steps:
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}}
      - {do: sendDue, rolls: {Ana.morale: 50, Ana.amount: 5, Ana.morale2: 10}, expect: {Ana.morale: 7}}
      - {do: undo}
      - {do: sendDue, rolls: {Ana.morale: 50, Ana.amount: 7, Ana.collapse: 1, Ana.morale2: 50, Ana.amount2: 7}, expect: {Ana.morale: 0}}
      - {do: morale, who: [Ana], event: heartening, rolls: {Ana.morale: 50, Ana.amount: 3}, expect: {Ana.morale: 3}}
  - name: a check that was made is undone before its cause, and does not come back without it
    cast: {Ana: {}}
    steps:
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 99}}
      - {do: sendDue, rolls: {Ana.morale: 90, Ana.amount: 2}, expect: {Ana.morale: 48}}
      - {do: undo, step: 1, expect: {refused: true, Ana.morale: 48}}
      - {do: undo, step: 2, expect: {Ana.morale: 50}}
      - {do: undo, step: 1, expect: {refused: false}}
      - {do: sendDue, expect: {refused: true}}
  - name: assigning a superior refuses a ring, and can be undone
    cast: {Cap: {command: 80}, Sgt: {command: 60, superior: Cap}, Pvt: {command: 40}}
    steps:
      - {do: assign, who: [Pvt], superior: Sgt, expect: {Pvt.morale: 55}}
      - {do: assign, who: [Cap], superior: Pvt, expect: {refused: true}}
      - {do: assign, who: [Cap], superior: Cap, expect: {refused: true}}
      - {do: assign, who: [Sgt, Pvt], expect: {Sgt.morale: 60, Pvt.morale: 40}}
      - {do: undo, expect: {Sgt.morale: 70, Pvt.morale: 55}}
  - name: the successor takes the dead officer's subordinates and superior
    cast: {Col: {command: 100}, Cap: {superior: Col}, Sgt: {command: 60, superior: Cap}, Pvt: {command: 40, superior: Cap}}
    steps:
      - {do: succeed, of: Cap, successor: Sgt, expect: {refused: true}}
      - {do: hurt, at: Cap, life: 15, expect: {Sgt.morale: 60, Pvt.morale: 40}}
      - {do: succeed, of: Cap, successor: Sgt, expect: {Sgt.morale: 80, Pvt.morale: 60}}
      - {do: undo}
      - {do: succeed, of: Cap, successor: Col, expect: {Col.morale: 100, Sgt.morale: 80, Pvt.morale: 70}}
