# Bicycle's Tunk: as tunk, but spreads stay hidden until someone knocks, and a count of 0 is safe from hits.
extends: tunk
title: Bicycle Tunk
spreads:
  lay: at_showdown
drop:
  zero_is_safe: true
