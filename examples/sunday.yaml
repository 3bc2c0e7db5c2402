# A file that extends another file, and keeps its names, notes and stake.
extends: friday.yaml
title: Sunday Tonk
notes:
  - Whoever is caught last washes up.
scoring:
  mode: pot
