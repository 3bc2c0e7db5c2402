rules:
  title: Weekly Tonk
  side_bet: {card: high_spade}
  scoring: {stake: $1}
date: March 6
players: [Ray, Dee, Pat, Marcus]
log:
  - {drop: Ray}
  - {drop: Dee, counts: {Ray: 12, Dee: 9, Pat: 9, Marcus: 30}}
  - {tonk_out: Pat, side_bet: Ray}
  - {leaves: Pat}
  - {joins: Gus, after: Dee}
  - {deal_win: Gus, total: 50}
  - {out: Marcus}
  - {stock_out: {Ray: 4, Dee: 11, Gus: 7, Marcus: 20}}
  - wash
  - {pays: Ray, to: Dee, amount: 1, for: false tonk}
