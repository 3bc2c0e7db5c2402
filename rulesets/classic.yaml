# The common game: five cards, 49 or 50 wins on the deal, played for stakes.
title: Classic Tonk
