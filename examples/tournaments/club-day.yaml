# A tournament's day, with one slip still out: `tonkprint standings examples/tournaments/club-day.yaml`
version: 1
rules: ../club.yaml
rounds:
  # Round 1
  - - {Ray: 61, Dee: 48, Pat: 90, Marcus: 73}
    - {Gus: 55, Ruth: 41, Otis: 66}
  # Round 2. June came late.
  - - {Ray: 52, Gus: 70, Pat: 64, June: 38}
    - {Dee: , Ruth: , Otis: , Marcus: }
