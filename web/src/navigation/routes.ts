/** Every address in the app. A screen lists the parts that follow its name; those that end in `?` may be left out. */

const SCREENS = {
  home: [],
  start: [],
  open: [],
  read: ["whose"],
  agree: [],
  compare: [],
  rules: [],
  share: [],
  print: [],
  change: [],
  rule: ["topic"],
  details: [],
  begin: [],
  ask: ["topic"],
  file: [],
  tables: [],
  more: [],
  licenses: [],
  referee: [],
  practice: [],
  lesson: ["topic"],
  score: [],
  seats: [],
  nights: [],
  night: ["id"],
  entry: ["how", "id"],
  players: [],
  date: [],
  settle: [],
  season: [],
  counting: [],
  fridge: [],
  tournaments: [],
  plan: [],
  tournament: ["id", "part?"],
  slip: ["id", "round", "table"],
} as const satisfies Record<string, readonly string[]>;

type Screen = keyof typeof SCREENS;
type Parts<Names extends string> = { [Name in Exclude<Names, `${string}?`>]: string } & {
  [Name in Names as Name extends `${infer Bare}?` ? Bare : never]?: string;
};

export type Route =
  | { [Name in Screen]: { screen: Name } & Parts<(typeof SCREENS)[Name][number]> }[Screen]
  | { screen: "link"; fragment: string };

const HOME: Route = { screen: "home" };
const bare = (name: string) => name.replace("?", "");

/** An address that is not understood leads home. */
export function parse(hash: string): Route {
  const fragment = hash.replace(/^#/, "");
  if (/^r\d+\./.test(fragment)) return { screen: "link", fragment };
  const [screen = "", ...parts] = fragment.split("/");
  if (!Object.keys(SCREENS).includes(screen)) return HOME;
  const names: readonly string[] = SCREENS[screen as Screen];
  if (names.some((name, place) => !name.endsWith("?") && !parts[place])) return HOME;
  try {
    const given = names.flatMap((name, place) =>
      parts[place] ? [[bare(name), decodeURIComponent(parts[place])]] : [],
    );
    return { screen, ...Object.fromEntries(given) };
  } catch {
    return HOME;
  }
}

/** With its `#`, as an `href` wants it. */
export function format(route: Route): string {
  if (route.screen === "link") return `#${route.fragment}`;
  const names: readonly string[] = SCREENS[route.screen];
  const parts = names.map((name) => encodeURIComponent((route as Record<string, string>)[bare(name)] ?? ""));
  return `#${[route.screen, ...parts].join("/").replace(/\/+$/, "")}`;
}
