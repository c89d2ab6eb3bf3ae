ruleset: cdg
cases:
  - name: closing a mission rolls each skill that succeeded in it, once
    cast: { Ana: { pc: true, spot: 60, radio: 90, hide: 40, sneak: 50 } }
    steps:
      - { do: check, by: Ana, skill: spot, rolls: { Ana.check: 30 } }
      - { do: check, by: Ana, skill: spot, rolls: { Ana.check: 30 } }
      - { do: check, by: Ana, skill: radio, rolls: { Ana.check: 30 } }
      - { do: check, by: Ana, skill: hide, rolls: { Ana.check: 30 } }
      - { do: check, by: Ana, skill: sneak, rolls: { Ana.check: 70 } }
      - { do: check, by: Ana, skill: strength, rolls: { Ana.check: 30 } }
      - { do: undo, step: 1 }
      - { do: award, who: [Ana], rolls: { Ana.improve.spot: 61, Ana.gain.spot: 7, Ana.improve.radio: 99, Ana.gain.radio: 10, Ana.improve.hide: 40 } }
      - { do: award, who: [Ana] }
      - { do: check, by: Ana, skill: spot, rolls: { Ana.check: 67 }, expect: { Ana.check.grade: lowSuccess } }
      - { do: check, by: Ana, skill: spot, rolls: { Ana.check: 68 }, expect: { Ana.check.grade: lowFailure } }
      - { do: check, by: Ana, skill: radio, rolls: { Ana.check: 96 }, expect: { Ana.check.grade: lowFailure } }
      - { do: check, by: Ana, skill: hide, rolls: { Ana.check: 41 }, expect: { Ana.check.grade: lowFailure } }
