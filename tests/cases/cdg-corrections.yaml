ruleset: cdg
cases:
  - name: a fall that is corrected after first aid leaves the patient awake
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: fall, at: Ana, metres: 8, rolls: {Ana.blows: 10, Ana.damage: 1}, expect: {Ana.is.ko: true}}
      - {do: firstAid, by: Bo, at: Ana, rolls: {Bo.check: 30, Ana.constitution: 10}, expect: {Ana.blows: 1}}
      - {do: answer, step: 1, answers: [{type: override, who: Ana, key: blows, value: 11}], expect: {Ana.blows: 1}}
  - name: two corrected falls cost what their new totals come to
    cast: {Ana: {}}
    steps:
      - {do: fall, at: Ana, metres: 2, rolls: {Ana.blows: 4}}
      - {do: fall, at: Ana, metres: 2, rolls: {Ana.blows: 6}, expect: {Ana.blows: 0}}
      - {do: answer, step: 1, answers: [{type: override, who: Ana, key: blows, value: 5}], expect: {Ana.blows: 0}}
      - {do: answer, step: 2, answers: [{type: override, who: Ana, key: blows, value: 1}], expect: {Ana.blows: 4}}
  - name: first aid that is corrected to a failure leaves a late wound bleeding
    cast: {Ana: {carries: [rifle]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: rifle, rolls: {Ana.attack: 90}, expect: {Bo.life: 15}}
      - {do: firstAid, by: Ana, at: Bo, rolls: {Ana.check: 30}}
      - do: answer
        step: 1
        answers: [{type: override, who: Ana, key: attack, value: 40}]
        rolls: {Bo.damage: 6, Bo.constitution: 10}
        expect: {Bo.wounds: [serious], Bo.is.bleeding: false}
      - {do: answer, step: 2, answers: [{type: override, who: Ana, key: check, value: 90}], expect: {Bo.is.bleeding: true}}
      - {do: answer, step: 2, answers: [{type: override, who: Ana, key: check, value: 30}], expect: {Bo.is.bleeding: false}}
