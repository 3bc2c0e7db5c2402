# Seven cards, 2s wild, for points. Spreads stay hidden until someone knocks, and a count of 0 is safe from hits.
extends: tunk
title: Bicycle Tunk
spreads:
  lay: at_showdown
drop:
  zero_is_safe: true
