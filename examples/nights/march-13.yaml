rules:
  title: Weekly Tonk
  scoring: {stake: 25¢}
  own_rules:
    caught: A caught dropper pays only the winner, a dollar.
date: March 13
players: [Ray, Dee, Pat]
log:
  - {drop: Ray}
  - {drop: Dee, counts: {Ray: 12, Dee: 9, Pat: 4}, scores: {Dee: -$1, Pat: $1}}
  - {paid: Dee, to: Pat, amount: 75¢}
  - {stake: 50¢}
  - {tonk_out: Ray}
  - {drop: Pat, counts: {Ray: 20, Dee: 5, Pat: 8}}
