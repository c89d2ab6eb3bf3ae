ruleset: cdg
cases:
  - name: wound penalties count every light wound and the worst other
    cast: {Ana: {life: 30}}
    steps:
      - {do: hurt, at: Ana, life: 4, expect: {Ana.penalty: 10, Ana.is.bleeding: false}}
      - {do: hurt, at: Ana, life: 5, rolls: {Ana.constitution: 50}, expect: {Ana.constitution.modifier: 0, Ana.penalty: 30, Ana.is.ko: false, Ana.is.bleeding: true}}
      - {do: hurt, at: Ana, life: 8, rolls: {Ana.constitution: 20}, expect: {Ana.penalty: 30, Ana.wounds: [light, serious, serious]}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 21}, expect: {Ana.check.modifier: 30, Ana.check.grade: lowFailure}}
  - name: a serious wound bleeds every fifth round
    cast: {Ana: {}}
    steps:
      - {do: round}
      - {do: hurt, at: Ana, life: 6, rolls: {Ana.constitution: 51}, expect: {Ana.life: 9, Ana.is.ko: true}}
      - {do: round}
      - {do: round}
      - {do: round}
      - {do: round, expect: {Ana.life: 9}}
      - {do: round, expect: {Ana.life: 8, Ana.wounds: [serious]}}
  - name: a critical wound bleeds to death
    cast: {Ana: {life: 11}, Bo: {}}
    steps:
      - {do: round}
      - {do: hurt, at: Ana, life: 9, expect: {Ana.is.ko: true, Ana.penalty: 40}}
      - {do: round, expect: {Ana.life: 1, order: [Bo]}}
      - {do: round, expect: {Ana.life: 0, Ana.is.dead: true}}
  - name: first aid stops the bleeding, and waking has one try in ten minutes
    cast: {Wilhelm: {firstAid: 70}, Bo: {}}
    steps:
      - {do: hurt, at: Bo, life: 9}
      - {do: firstAid, by: Wilhelm, at: Bo, rolls: {Wilhelm.check: 71}, expect: {Bo.is.bleeding: true}}
      - {do: wait, seconds: 10, expect: {Bo.life: 4}}
      - {do: firstAid, by: Wilhelm, at: Bo, rolls: {Wilhelm.check: 23, Bo.constitution: 51}, expect: {Bo.is.bleeding: false, Bo.is.ko: true}}
      - {do: firstAid, by: Wilhelm, at: Bo, rolls: {Wilhelm.check: 23}, expect: {Bo.is.ko: true}}
      - {do: wait, seconds: 600, expect: {Bo.life: 4}}
      - {do: firstAid, by: Wilhelm, at: Bo, rolls: {Wilhelm.check: 23, Bo.constitution: 50}, expect: {Bo.is.ko: false, Bo.penalty: 40}}
  - name: undoing an overkill restores what was really lost
    cast: {Ana: {life: 6}}
    steps:
      - {do: hurt, at: Ana, life: 20, expect: {Ana.life: 0, Ana.is.dead: true}}
      - {do: undo, expect: {Ana.life: 6, Ana.is.dead: false, Ana.is.ko: false, Ana.wounds: []}}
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
  - name: undoing a wound never leaves more PdV than the maximum
    cast: {Ana: {life: 6}}
    steps:
      - {do: hurt, at: Ana, life: 20}
      - {do: status, by: Ana, status: dead, active: false, force: true, expect: {Ana.life: 1}}
      - {do: undo, step: 1, expect: {Ana.life: 6}}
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
