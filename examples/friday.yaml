# A short house file: the classic game for quarters.
title: Friday Night Tonk
names: [Ruth, Dee, Marcus]
notes:
  - A card laid is a card played.
deal:
  low_tonk: 13
scoring:
  stake: 25¢
