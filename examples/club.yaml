# A club's tournament: `tonkprint event examples/club.yaml --rounds 3 --large-print`
title: Eastside Tonk Club
players: 3-4
names: [Ray, Dee, Pat, Marcus, Gus, Lonnie, Ruth, Otis, June, Earl, Vera, Walt, Mabel, Clyde, Hattie, Leon]
scoring:
  mode: points
  hands: 6
  points:
    limit: none
