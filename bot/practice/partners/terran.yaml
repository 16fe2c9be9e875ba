# One barracks and an expansion, then marines with tanks behind them.
version: 1
name: Terran partner
race: terran
workers: 26
scout: "1:45"
builds:
  - {at: "0:55", make: supply depot}
  - {at: "1:30", make: barracks}
  - {at: "2:20", make: supply depot}
  - {at: "3:00", make: command center, where: natural}
  - {at: "3:30", make: refinery}
  - {at: "3:50", make: academy}
  - {at: "4:10", make: barracks}
  - {at: "4:40", make: engineering bay}
  - {at: "5:10", make: supply depot}
  - {at: "6:00", make: missile turret}
  - {at: "6:10", make: missile turret, where: natural}
  - {at: "6:30", make: factory}
  - {at: "7:40", make: starport}
  - {at: "8:30", make: science facility}
waves:
  - {start: "2:25", at: "5:00", units: {marine: 8}}
  - {at: "7:30", units: {marine: 12, firebat: 2}}
  - {at: "10:00", units: {marine: 14, siege tank: 2}}
  - {at: "12:30", units: {marine: 16, siege tank: 3, science vessel: 1}}
