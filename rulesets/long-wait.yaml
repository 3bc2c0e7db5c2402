# No drop for three turns after you are hit, or for one after you spread.
title: Long-Wait Tonk
drop:
  wait_after_hit: 3
  wait_after_spread: 1
