# Everyone antes, and the winner takes the pot.
title: Ante Tonk
scoring:
  mode: pot
