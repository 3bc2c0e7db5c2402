rules: ../friday.yaml
date: April 10
players: [Ruth, Dee, Gus]
log:
  - {out: Dee}
  - {deal_win: Dee, total: 50}
  - {drop: Dee}
  - {drop: Gus}
