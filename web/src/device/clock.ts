export const inWords = (day: Date) =>
  day.toLocaleDateString("en-US", { month: "long", day: "numeric", year: "numeric" });

export const today = () => inWords(new Date());

/** As in 2026-03-06. */
export function localDay(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const timeOfDay = (time: number) =>
  new Date(time).toLocaleTimeString("en-US", { hour: "numeric", minute: "2-digit" });
