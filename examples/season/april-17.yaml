rules: ../friday.yaml
date: April 17
players: [Ruth, Dee, Markus, Gus]
log:
  - {stake: 50¢}
  - {tonk_out: Markus}
  - {drop: Ruth}
  - {paid: Gus, to: Ruth, amount: $1}
