ruleset: cdg
cases:
  - name: undoing a wound takes its bleeding with it
    cast: {Ana: {}}
    steps:
      - {do: hurt, at: Ana, life: 5, rolls: {Ana.constitution: 10}}
      - {do: wait, seconds: 100, expect: {Ana.life: 6}}
      - {do: undo, step: 1, expect: {Ana.life: 15, Ana.is.bleeding: false}}
  - name: undoing an earlier wound does not revive whom a later one would have killed anyway
    cast: {Ana: {}}
    steps:
      - {do: hurt, at: Ana, life: 10}
      - {do: hurt, at: Ana, life: 20}
      - {do: undo, step: 1, expect: {Ana.life: 0, Ana.is.dead: true}}
  - name: first aid that is corrected saves a patient who has bled to death since
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: hurt, at: Bo, life: 13}
      - {do: firstAid, by: Ana, at: Bo, rolls: {Ana.check: 80}}
      - {do: wait, seconds: 60, expect: {Bo.is.dead: true}}
      - {do: answer, step: 2, answers: [{type: override, who: Ana, key: check, value: 30}], rolls: {Bo.constitution: 10},
         expect: {Bo.life: 2, Bo.is.dead: false, Bo.is.bleeding: false}}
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
  - name: the target's cover is worked out again
    cast: {Ana: {carries: [rifle]}, Bo: {}}
    steps:
      - {do: cover, by: Bo, level: heavy}
      - {do: attack, by: Ana, at: Bo, with: rifle, rolls: {Ana.attack: 30}, expect: {Bo.hits: 0}}
      - {do: undo, step: 1, rolls: {Bo.damage: 4}, expect: {Bo.life: 11}}
  - name: cover that was set by hand stands
    cast: {Ana: {carries: [rifle]}, Bo: {}}
    steps:
      - {do: cover, by: Bo, level: heavy}
      - {do: attack, by: Ana, at: Bo, with: rifle, cover: heavy, rolls: {Ana.attack: 30}}
      - {do: undo, step: 1, expect: {Bo.life: 15}}
  - name: the shooter's own penalty stands
    cast: {Ana: {carries: [rifle]}, Bo: {}}
    steps:
      - {do: hurt, at: Ana, life: 2}
      - {do: attack, by: Ana, at: Bo, with: rifle, rolls: {Ana.attack: 45}, expect: {Bo.hits: 0}}
      - {do: undo, step: 1, expect: {Ana.penalty: 0, Bo.life: 15}}
  - name: first aid whose die waited stops the bleeding from when it was declared
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: hurt, at: Bo, life: 13}
      - {do: firstAid, by: Ana, at: Bo, rolls: {Ana.check: 80}}
      - {do: wait, seconds: 60}
      - {do: wait, seconds: 60, expect: {Bo.is.dead: true}}
      - {do: answer, step: 2, answers: [{type: override, who: Ana, key: check, value: 30}], rolls: {Bo.constitution: 10},
         expect: {Bo.life: 2, Bo.is.dead: false, Bo.is.ko: false}}
      - {do: answer, step: 2, answers: [{type: override, who: Ana, key: check, value: 80}], expect: {Bo.is.dead: true}}
  - name: a wound that is corrected upwards bleeds for the time since
    cast: {Ana: {}}
    steps:
      - {do: fall, at: Ana, metres: 6, rolls: {Ana.blows: 1, Ana.damage: 2}}
      - {do: wait, seconds: 100}
      - {do: answer, step: 1, answers: [{type: override, who: Ana, key: damage, value: 5}], rolls: {Ana.constitution: 10},
         expect: {Ana.life: 6, Ana.is.bleeding: true}}
  - name: a reload stands when the shot before it is undone, and takes no magazine
    cast: {Ana: {carries: [pistol], magazines: {pistol: 2}}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 80}}
      - {do: reload, by: Ana, with: pistol, expect: {Ana.pistol.magazines: 1}}
      - {do: undo, step: 1, expect: {refused: false, Ana.pistol.ammo: 8, Ana.pistol.magazines: 2}}
  - name: undoing time moves the midnights that later time passes
    cast: {Ana: {rations: 3}}
    steps:
      - {do: wait, amount: 20, unit: hours}
      - {do: wait, amount: 8, unit: hours, expect: {Ana.rations: 2}}
      - {do: undo, step: 1, expect: {Ana.rations: 3}}
