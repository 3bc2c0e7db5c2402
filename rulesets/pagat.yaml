# The base game at pagat.com: no wait, and play goes on from the discards when the stock is gone.
title: Pagat Tonk
drop:
  wait_after_hit: 0
stock_out: discards_only
