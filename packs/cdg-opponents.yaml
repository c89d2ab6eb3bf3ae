conscript:
  name: Recluta / Conscript
  system: { side: Omega, rank: 0, strength: 45, dexterity: 40, intelligence: 45, constitution: 45, command: 30 }
  skills: { rifle: 35, bayonet: 35, unarmed: 35, spot: 35, hide: 35, firstAid: 20 }
  carries: [rifle, bayonet]
sentry:
  name: Centinela / Sentry
  system: { side: Omega, rank: 0, strength: 50, dexterity: 45, intelligence: 50, constitution: 50, command: 40 }
  skills: { spot: 60, firstAid: 30 }
  carries: [rifle, bayonet]
gunner:
  name: Ametrallador / Machine gunner
  system: { side: Omega, rank: 1, strength: 65, dexterity: 50, intelligence: 45, constitution: 60, command: 45 }
  skills: { machineGun: 60, firstAid: 30 }
  carries: [machineGun, pistol]
veteran:
  name: Veterano / Veteran
  system: { side: Omega, rank: 2, strength: 60, dexterity: 65, intelligence: 55, constitution: 65, command: 60 }
  skills: { smg: 70, knife: 65, unarmed: 65, hide: 60, spot: 60 }
  carries: [smg, knife]
officer:
  name: Oficial / Officer
  system: { side: Omega, rank: 4, strength: 45, dexterity: 55, intelligence: 70, constitution: 50, command: 75 }
  skills: { pistol: 60, spot: 60 }
  carries: [pistol]
