# A very low hand wins on the deal too: 13 or less pays double, 9 or less triple.
title: Low Tonk
deal:
  low_tonk: {13: 2, 9: 3}
