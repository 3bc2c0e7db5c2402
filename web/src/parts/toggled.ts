/** The list with this taken out, or else added at its end. */
export const toggled = <Item>(chosen: Item[], item: Item) =>
  chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item];
