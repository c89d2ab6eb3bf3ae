ruleset: cdg
cases:
  - name: morale is the mean with the superior's, down the chain
    cast: {Cap: {command: 80}, Sgt: {command: 55, superior: Cap}, Pvt: {command: 40, superior: Sgt}}
    steps:
      - {do: morale, who: [Pvt], event: demoralising, rolls: {Pvt.morale: 53},
         expect: {Cap.morale: 80, Sgt.morale: 67, Pvt.morale: 53, Pvt.is.shaken: false}}
      - {do: morale, who: [Cap], event: demoralising, rolls: {Cap.morale: 81, Cap.amount: 7},
         expect: {Cap.morale: 73, Sgt.morale: 64, Pvt.morale: 52, Cap.is.shaken: true, Sgt.is.shaken: false}}
      - {do: undo, expect: {Cap.morale: 80, Pvt.morale: 53, Cap.is.shaken: false}}
  - name: on one card everybody checks against the morale they had
    cast: {Cap: {command: 80}, Pvt: {command: 40, superior: Cap}}
    steps:
      - {do: morale, who: [Cap, Pvt], event: demoralising, rolls: {Cap.morale: 90, Cap.amount: 6, Pvt.morale: 60},
         expect: {Cap.morale: 74, Pvt.morale: 57, Pvt.is.shaken: false}}
  - name: a gain comes from failing, and gives -20
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: morale, who: [Ana, Bo], event: heartening, rolls: {Ana.morale: 51, Ana.amount: 9, Bo.morale: 50},
         expect: {Ana.morale: 59, Bo.morale: 50, Ana.is.heartened: true, Bo.is.heartened: false}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 60}, expect: {Ana.check.modifier: -20, Ana.check.grade: success}}
      - {do: wait, seconds: 10, expect: {Ana.is.heartened: false, Ana.morale: 59}}
  - name: a loss costs two actions, whether or not one has acted
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round}
      - {do: pass, by: Ana}
      - {do: morale, who: [Ana, Bo], event: demoralising, rolls: {Ana.morale: 70, Ana.amount: 3, Bo.morale: 70, Bo.amount: 3}}
      - {do: check, by: Bo, skill: spot, expect: {refused: true}}
      - {do: round, expect: {Ana.is.shaken: true, Bo.is.shaken: true}}
      - {do: round, expect: {Ana.is.shaken: true, Bo.is.shaken: false}}
      - {do: round, expect: {Ana.is.shaken: false}}
  - name: losing 8 at once brings apathy or fanaticism
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: morale, who: [Ana, Bo, Cruz], event: demoralising,
         rolls: {Ana.morale: 60, Ana.amount: 8, Ana.collapse: 5, Bo.morale: 60, Bo.amount: 10, Bo.collapse: 6, Cruz.morale: 60, Cruz.amount: 7},
         expect: {Ana.is.apathetic: true, Bo.is.fanatic: true, Cruz.is.apathetic: false, Cruz.is.fanatic: false}}
      - {do: wait, seconds: 10}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 10}, expect: {Ana.check.modifier: 20}}
      - {do: hurt, at: Bo, life: 3}
      - {do: check, by: Bo, skill: spot, rolls: {Bo.check: 10}, expect: {Bo.check.modifier: 0}}
      - {do: morale, who: [Ana], event: heartening, rolls: {Ana.morale: 43, Ana.amount: 1}, expect: {Ana.morale: 43, Ana.is.apathetic: false}}
  - name: so does losing half, a little at a time
    cast: {Ana: {command: 24}}
    steps:
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 60, Ana.amount: 7}, expect: {Ana.is.fanatic: false}}
      - {do: morale, who: [Ana], event: demoralising, rolls: {Ana.morale: 60, Ana.amount: 5, Ana.collapse: 10}, expect: {Ana.morale: 12, Ana.is.fanatic: true}}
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
