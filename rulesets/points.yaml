# No money: add up what you are left holding, and you are out at 100.
title: Tonk for Points
scoring:
  mode: points
