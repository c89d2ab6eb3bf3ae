ruleset: cdg
cases:
  - name: a sentry is knifed, and only who is near notices
    cast:
      Ana: {carries: [knife], side: A, position: [0, 0]}
      Bo: {side: B, position: [1, 0]}
      Cruz: {side: B, position: [5, 0]}
      Dan: {side: B, position: [20, 0]}
    steps:
      - {do: attack, by: Ana, at: Bo, with: knife, unaware: true, rolls: {Ana.attack: 50},
         expect: {Bo.modifier: -20, Bo.life: 3, Bo.is.ko: true, proposed: [Cruz]}}
  - name: wounds and fumbles propose morale checks to the right people
    cast: {Ana: {side: a}, Bo: {side: a}, Cruz: {side: b}}
    steps:
      - {do: hurt, at: Ana, life: 2, expect: {proposed: [Ana]}}
      - {do: hurt, at: Bo, life: 5, rolls: {Bo.constitution: 10}, expect: {proposed: [Ana, Bo]}}
      - {do: check, by: Cruz, skill: spot, rolls: {Cruz.check: 99}, expect: {proposed: [Cruz]}}
      - {do: morale, who: [Cruz], event: demoralising, rolls: {Cruz.morale: 100, Cruz.amount: 1}, expect: {proposed: []}}
  - name: the commander's death
    cast: {Cap: {command: 80, side: a}, Pvt: {command: 40, superior: Cap, side: a}}
    steps:
      - {do: hurt, at: Cap, life: 15, expect: {Pvt.morale: 40, proposed: [Pvt]}}
  - name: a wound is noticed within 30 m, and by those with no position
    cast:
      Bo: { side: B, position: [0, 0] }
      Cruz: { side: B, position: [30, 0] }
      Dan: { side: B, position: [30.5, 0] }
      Eva: { side: B }
    steps:
      - { do: hurt, at: Bo, life: 9, expect: { proposed: [Cruz, Eva] } }
  - name: a commander's death reaches those under them, however far
    cast:
      Bo: { side: B, position: [0, 0] }
      Cruz: { side: B, superior: Bo, position: [500, 0] }
      Dan: { side: B, position: [500, 0] }
    steps:
      - { do: hurt, at: Bo, life: 15, expect: { proposed: [Cruz] } }
  - name: losing Hide against Spot is being found
    cast: { Ana: {}, Bo: {} }
    steps:
      - { do: contest, skills: { Ana: hide, Bo: spot }, rolls: { Ana.check: 20, Bo.check: 30 }, expect: { proposed: [] } }
      - { do: contest, skills: { Ana: hide, Bo: spot }, rolls: { Ana.check: 70, Bo.check: 70 }, expect: { proposed: [] } }
      - { do: contest, skills: { Ana: hide, Bo: spot }, rolls: { Ana.check: 40, Bo.check: 30 }, expect: { proposed: [Ana] } }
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
