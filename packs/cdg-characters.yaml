# A skill's value is its score. Skills and equipment go by key.
lieutenant:
  name: Ferrer, teniente / lieutenant
  system: { side: Alfa, rank: 3, strength: 50, dexterity: 55, intelligence: 70, constitution: 50, command: 75 }
  skills: { pistol: 65, smg: 55, spot: 65, pilot: 55 }
  carries: [smg, pistol]
sergeant:
  name: Novak, sargento / sergeant
  system: { side: Alfa, rank: 2, strength: 70, dexterity: 55, intelligence: 45, constitution: 70, command: 60 }
  skills: { machineGun: 70, unarmed: 70, knife: 60, hide: 40 }
  carries: [machineGun, knife]
scout:
  name: Duval, explorador / scout
  system: { side: Alfa, rank: 1, strength: 50, dexterity: 75, intelligence: 60, constitution: 55, command: 45 }
  skills: { rifle: 75, hide: 75, spot: 70, bayonet: 55 }
  carries: [rifle, bayonet]
medic:
  name: Costa, sanitario / medic
  system: { side: Alfa, rank: 0, strength: 50, dexterity: 60, intelligence: 75, constitution: 60, command: 50 }
  skills: { firstAid: 80, pilot: 65, pistol: 45, unarmed: 40 }
  carries: [revolver]
