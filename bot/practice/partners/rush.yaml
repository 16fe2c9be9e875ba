# A pool at 4, and nothing but zerglings.
version: 1
name: Rushing partner
race: zerg
workers: 4
builds:
  - {at: "0:43", make: spawning pool}
waves:
  - {start: "1:48", at: "1:54", units: {zergling: 6}}
  - {at: "2:30", units: {zergling: 4}}
  - {at: "3:10", units: {zergling: 4}}
