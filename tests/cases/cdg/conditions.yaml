ruleset: cdg
cases:
  - name: cold gets worse unless Constitution holds, and kills
    cast: {Bo: {}}
    steps:
      - {do: condition, at: Bo, condition: cold}
      - {do: check, by: Bo, skill: spot, rolls: {Bo.check: 30}, expect: {Bo.check.modifier: 10}}
      - {do: wait, amount: 2, unit: hours, rolls: {Bo.course: 40}, expect: {Bo.condition.cold: 1}}
      - {do: wait, amount: 4, unit: hours, rolls: {Bo.course: 41, Bo.course2: 21}, expect: {Bo.condition.cold: 3, Bo.is.ko: true}}
      - {do: wait, amount: 2, unit: hours, rolls: {Bo.course: 51}, expect: {Bo.is.dead: true}}
  - name: exhaustion wears off
    cast: {Bo: {}}
    steps:
      - {do: hazard, at: Bo, damage: 1, blows: true, condition: exhaustion, expect: {Bo.condition.exhaustion: 1}}
      - {do: wait, amount: 8, unit: hours, expect: {Bo.condition.exhaustion: 0}}
  - name: help makes the task easy once, however many help
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: assist, by: Bo, for: Ana, skill: strength, rolls: {Bo.check: 60}, expect: {Ana.is.helped: false}}
      - {do: assist, by: Bo, for: Ana, skill: strength, rolls: {Bo.check: 30}}
      - {do: assist, by: Cruz, for: Ana, skill: spot, task: strength, rolls: {Cruz.check: 30}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 30}, expect: {Ana.check.modifier: 0}}
      - {do: check, by: Ana, skill: strength, rolls: {Ana.check: 60}, expect: {Ana.check.modifier: -20}}
      - {do: check, by: Ana, skill: strength, rolls: {Ana.check: 60}, expect: {Ana.check.modifier: 0}}
  - name: a creature feels no wound, and has no morale
    cast: {Zed: {life: 40, traits: [noPain, mindless]}}
    steps:
      - {do: hurt, at: Zed, life: 20, expect: {Zed.penalty: 0, Zed.is.ko: false}}
      - {do: morale, who: [Zed], event: demoralising, expect: {Zed.is.shaken: false}}
