rules: ../friday.yaml
date: April 3
log:
  - {drop: Ruth}
  - {drop: Ruth}
  - {drop: Dee, counts: {Ruth: 12, Dee: 9, Marcus: 6}}
  - {tonk_out: Marcus}
  - settled
