// Written by scripts/generate.py from the calls in tonkprint/app. Change those, and run it again.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type AskedRule = {
  topic: Topic;
  heading: string;
  prompt: string;
  now: string;
  choices: ListedAnswer[];
  fields: TypedAnswer[];
  own_words: string | null;
};

export type CardsPicture = {
  svg: string;
  width: number;
  description: string;
};

export type Description = {
  title: string;
  subtitle: string;
  date: string;
  names: string[];
  notes: string[];
  color: string;
  paper: "letter" | "a4";
  seats: [number, number];
  words: { [key: string]: string };
  first: Topic[];
  topics: RuleNow[];
  warnings: FileProblem[];
};

export type Ending = "deal_win" | "tonk_out" | "out" | "drop" | "caught" | "stock_out" | "wash";

export type EndingLabel = {
  ending: Ending;
  label: string;
};

/** Only what is `refused` is the user's to mend. */
export type Fault = {
  kind: "refused" | "stopped" | "bug";
  message: string;
  problems: FileProblem[];
  wants: string;
  index: number | null;
};

export type FileProblem = {
  line: number;
  topic: Topic | null;
  key: string;
  message: string;
};

export type Finished = {
  done: true;
  html: string;
  pages: number;
  remark: string;
};

export type ListedAnswer = {
  label: string;
  chosen: boolean;
};

export type Measurement = {
  fills: number[];
  heights: { [key: string]: number };
};

export type NightData = {
  rules: string;
  date: string;
  players: string[];
  log: Json[];
};

export type PlayerTotal = {
  name: string;
  total: string;
  playing: boolean;
  out: boolean;
};

export type PrintOrder = {
  document: string;
  paper: "letter" | "a4";
  large_print: boolean;
  blank: boolean;
  link: string;
  rounds: number;
  players: number | null;
  table_size: number | null;
};

export type RuleNow = {
  topic: Topic;
  heading: string;
  now: string;
};

export type Ruling = {
  legal: boolean;
  rows: RulingRow[];
  lines: RulingLine[];
};

export type RulingLine = {
  text: string;
  is_verdict: boolean;
};

export type RulingRow = {
  name: string;
  note: string;
  picture: CardsPicture | null;
};

export type Score = {
  title: string;
  players: PlayerTotal[];
  dealer: string | null;
  is_over: boolean;
  for_money: boolean;
  has_side_bet: boolean;
  endings: EndingLabel[];
  lines: ScoreLine[];
  summary: string[];
  message: string;
};

export type ScoreLine = {
  hand: number | null;
  story: string;
  payments: string[];
};

export type StartingGame = {
  title: string;
  summary: string;
  text: string;
};

export type Table = {
  text: string;
  logo: string;
};

export type Topic =
  | "players"
  | "deck"
  | "card_values"
  | "first_dealer"
  | "next_dealer"
  | "cards_dealt"
  | "first_discard"
  | "order_of_play"
  | "tonk"
  | "low_tonk"
  | "all_spreads"
  | "counting_the_deal"
  | "two_tonks"
  | "side_bet"
  | "drawing"
  | "taking_the_discard"
  | "claiming_a_discard"
  | "spreads"
  | "when_to_spread"
  | "aces"
  | "gaps_in_runs"
  | "wild_cards"
  | "real_cards"
  | "holding_back"
  | "hits"
  | "hits_per_turn"
  | "discarding"
  | "when_to_drop"
  | "drop_limit"
  | "spread_before_drop"
  | "wait_at_start"
  | "wait_after_hit"
  | "wait_after_spread"
  | "wait_after_hitting"
  | "several_waits"
  | "last_turn"
  | "spreads_in_hand"
  | "tonk_out"
  | "out"
  | "good_drop"
  | "stock_out"
  | "caught"
  | "tied_drop"
  | "tie_for_lowest"
  | "stake"
  | "scoring"
  | "match"
  | "words"
  | "misdeal"
  | "exposed_card"
  | "playing_out_of_turn"
  | "false_spread"
  | "false_tonk"
  | "joining_and_leaving";

export type TypedAnswer = {
  key: string;
  description: string;
  takes: string;
  value: string;
};

export type Unmeasured = {
  done: false;
  html: string;
  width: number;
  height: number;
};

export type Calls = {
  /** A night file that carries its rules. */
  "nights.as_file": (night: NightData) => string;
  /** The night keeps its own copy of the rules, so that changing them later does not change its score. */
  "nights.begin": (table: Table, players: string[], date: string) => NightData;
  "nights.from_file": (content: string) => NightData;
  "nights.score": (night: NightData) => Score;
  /** The finished page, or else one that the browser must lay out and measure first. */
  "printing.document": (table: Table, order: PrintOrder, measurements: Measurement[]) => Unmeasured | Finished;
  "printing.night_pad": (night: NightData) => string;
  "printing.preview": (table: Table) => string;
  "rulings.ruling": (table: Table, question: string, hands: string[]) => Ruling;
  "tables.choose": (table: Table, topic: Topic, choice: number) => string;
  /** Raises `FileError` if the rules cannot be read. */
  "tables.describe": (table: Table) => Description;
  /** Each bundled ruleset, with a file that starts from it. */
  "tables.games": () => StartingGame[];
  "tables.link": (table: Table, app: string) => string;
  "tables.open_link": (fragment: string) => string;
  "tables.own_words": (table: Table, topic: Topic, typed: string) => string;
  "tables.question": (table: Table, topic: Topic) => AskedRule | null;
  /** A title, the names, or anything else that is no rule. */
  "tables.set_front": (table: Table, key: string, typed: string | string[]) => string;
  "tables.type_in": (table: Table, key: string, typed: string) => string;
};
