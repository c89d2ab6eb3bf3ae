ruleset: cdg
cases:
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
