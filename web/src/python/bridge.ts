// Written by scripts/generate.py from the calls in tonkprint/app. Change those, and run it again.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** `text` is empty just when there is a clash. */
export type AgreedRules = {
  text: string;
  cautions: string[];
  clash: ChoicesAtOdds | null;
};

export type BetweenAsks = {
  seated: string[];
  away: string[];
  everyone: string[];
  units: Pick[];
  asks_start: boolean;
  message: string;
  story: string;
  entry: Json;
};

export type BetweenForm = {
  kind: BetweenKind;
  who: string;
  other: string;
  amount: string;
  unit: string;
  reason: string;
};

export type BetweenKind = "joins" | "leaves" | "pays" | "paid" | "stake" | "settled";

export type Board = {
  caption: string;
  columns: string[];
  lines: PadLine[];
  totals: string[];
  players: PlayerTotal[];
  for_money: boolean;
  pot: string;
  winner: string;
  standing: string[];
  paid: string[];
  settling: string;
  owed: Owed[];
  all_paid: Owed;
  in_brief: string;
  message: string;
};

export type BragTile = {
  title: string;
  who: string;
  what: string;
};

export type CardQuestion = "spread" | "hit" | "deal" | "hand";

export type CardRuling = {
  verdict: Verdict | null;
  message: string;
  wants_suits: boolean;
};

export type Changed = {
  text: string;
  title: string;
  trouble: Trouble | null;
};

export type Chapter = {
  title: string;
  rules: ReadRule[];
};

export type ChoiceControl = {
  kind: "choice";
  id: string;
  label: string;
  choices: Pick[];
  value: Json;
};

export type ChoicesAtOdds = {
  explanation: string;
  ways_out: OtherChoices[];
};

export type Control = ChoiceControl | NumberControl | RanksControl | ValuesControl | TotalsControl | StakeControl | WordControl;

export type DayView = {
  date: string;
  paper: "letter" | "a4";
  summary: string;
  progress: string;
  warnings: string[];
  playing: string[];
  gone: string[];
  stay: string[];
  rounds: RoundView[];
  next_round: number;
  final: SlipView | null;
  final_choice: FinalChoice | null;
  standings: StandingsView;
  signs: [string, string] | null;
  needs_a_sign: boolean;
  units: Pick[];
};

export type Description = {
  title: string;
  in_brief: string;
  is_for_money: boolean;
  built_on: string;
  names: string[];
  seats: [number, number];
  paper: "letter" | "a4";
};

/** What is no rule. Each is also the id of its control. */
export type Details = {
  title: string;
  subtitle: string;
  date: string;
  names: string[];
  notes: string[];
  color: string;
};

export type DropForm = {
  count: string;
  has_spread: boolean | null;
  waits: { [key: string]: WaitAnswer };
};

export type EntrantView = {
  name: string;
  place: number | null;
  sums: string[];
  in_brief: string;
};

export type Fault = {
  message: string;
  problems: FileProblem[];
};

export type FileProblem = {
  line: number;
  key: string;
  message: string;
};

export type FinalChoice = {
  contenders: string[];
  suggested: string[];
  about: string;
};

export type Finished = {
  done: true;
  html: string;
  pages: number;
  remark: string;
};

/** Everything that one player is paid. */
export type Flow = {
  payers: Payer[];
  payee: string;
  gets: string;
};

export type Frame = {
  said: string;
  opponents: Opponent[];
  spreads: SeenSpread[];
  stock: number;
  stock_left: string;
  discards: SeenCard[];
  hand: SeenCard[];
  count: string;
  wait: string;
  topics: Topic[];
};

export type GameNow = {
  playing: Playing;
  number: number;
  caption: string;
  remark: string;
  totals_before: RunningTotal[];
  totals: RunningTotal[];
  game_over: string;
};

export type Grounds = {
  own_rules: string[];
  leaving_that_aside: string;
  rules: string[];
  added_rules: string[];
  notes: string[];
  notes_prevail: string;
};

export type HandAsks = {
  seated: string[];
  ways: Pick[];
  as_catcher: string;
  other_ways: Pick[];
  referee_ways: Pick[];
  meanings: { [key: string]: string };
  who_prompt: string;
  counts: string[];
  totals: string[];
  all_spreads: Pick | null;
  winner_among: string[];
  has_side_bet: boolean;
  suggestion: { [key: string]: string } | null;
  usual: { [key: string]: string };
  units: Pick[];
  is_money: boolean;
  message: string;
  is_wrong: boolean;
  result: HandResult | null;
  grounds: Grounds;
  entry: Json;
};

/** Everything is as it was typed. */
export type HandForm = {
  way: Way | "";
  who: string[];
  counts: { [key: string]: string };
  totals: { [key: string]: string };
  side_bet: string;
  scores: { [key: string]: string } | null;
  unit: string;
};

export type HandResult = {
  verdict: string;
  flows: Flow[];
  told: string[];
  nets: { [key: string]: string };
  roles: { [key: string]: string };
  winners: string[];
  caught: string[];
};

export type HandShown = {
  verdict: string;
  hands: ShownHand[];
  flows: Flow[];
  told: string[];
  grounds: Grounds;
};

export type Hinted = {
  why: string;
  cards: string[];
  place: string;
};

/** All by id: the choice for each question, the phrases struck out, and the unread pieces to print. */
export type HostSays = {
  chosen: { [key: string]: string };
  struck: string[];
  kept: { [key: string]: KeptAs };
};

export type HouseRule = {
  topic: Topic;
  heading: string;
  told: string;
  is_starred: boolean;
};

export type Illustration = {
  svg: string;
  width: number;
  description: string;
  caption: string;
  is_good: boolean | null;
};

/** As a note, or on a topic: `added` beside tonkprint's rule, or `own` in its place. */
export type KeptAs = {
  how: "note" | "added" | "own";
  topic: Topic | null;
};

export type LessonNow = {
  playing: Playing;
  caption: string;
  task: string;
  answer: string;
  rule: HouseRule;
  buttons: { [key: string]: string };
  has_move: boolean;
  choice: string | null;
  next: Topic | null;
};

export type Measurement = {
  fills: number[];
  heights: { [key: string]: number };
};

export type MessageRead = {
  runs: MessageRun[];
  understood: PhraseRead[];
  questions: PhraseQuestion[];
  unread: PhraseUnread[];
  cautions: string[];
  the_rest: string;
  text: string;
};

/** Joined in order, these are the message. */
export type MessageRun = {
  text: string;
  kind: PhraseKind;
};

export type NamePair = {
  name: string;
  into: string;
  question: string;
  joined: string;
};

export type NamedTable = {
  text: string;
  title: string;
};

export type NewerRules = {
  rules: string;
  notice: string;
};

export type NightData = {
  rules: string;
  date: string;
  players: string[];
  log: Json[];
  later?: Json[];
  is_under_way?: boolean;
};

export type NightToMend = {
  id: string;
  told: string;
};

export type NumberControl = {
  kind: "number";
  id: string;
  label: string;
  value: string | null;
  least: number;
  most: number;
  means: string;
  switch: Switch | null;
};

export type OfferedFix = {
  label: string;
  options: Json;
};

export type OfferedNight = {
  id: string;
  night: NightData;
  begun: string;
  is_insisted_on: boolean;
};

export type OpenedFile = {
  text: string;
  night: NightData | null;
  tournament: string | null;
};

export type OpenedTable = {
  text: string;
  title: string;
  saved_as: string | null;
  remark: string;
};

export type Opponent = {
  name: string;
  cards: number;
  holding: string;
  did: string;
  wait: string;
  is_moving: boolean;
};

/** `take` replaces the whole of what was taken. */
export type OtherChoices = {
  label: string;
  take: string[];
};

export type Overview = {
  first: RuleNow[];
  stages: Stage[];
};

export type Owed = {
  told: string;
  entry: Json;
  story: string;
};

export type PadCell = {
  amount: string;
  count: string;
  tone: Tone;
};

export type PadLine = {
  hand: number | null;
  label: string;
  story: string;
  cells: PadCell[];
  hold_up: string;
  is_open: boolean;
  has_own_amounts: boolean;
};

export type Payer = {
  name: string;
  amount: string;
};

export type PhraseChoice = {
  id: string;
  label: string;
};

export type PhraseKind = "understood" | "question" | "unread" | "between";

export type PhraseQuestion = {
  id: string;
  text: string;
  ask: string;
  choices: PhraseChoice[];
};

/** `answers` is the question that was answered to get this. Take it out of `chosen` to ask again. */
export type PhraseRead = {
  id: string;
  text: string;
  rules: RuleRead[];
  answers: string;
};

/** `answers` is the question that was answered with none of its choices, if that is why it is here. */
export type PhraseUnread = {
  id: string;
  text: string;
  is_struck: boolean;
  answers: string;
  is_kept: boolean;
  ways: WayToKeep[];
};

export type Pick = {
  label: string;
  value: Json;
};

export type PlayerTotal = {
  name: string;
  total: string;
  seat: "playing" | "away" | "out";
  leads: boolean;
  deals: boolean;
};

export type Playing = {
  frames: Frame[];
  made: string[];
  prompt: string;
  shown: HandShown | null;
};

export type PracticeSetup = {
  key: string;
  aim: string;
  sizes: Pick[];
  usual_size: number;
  not_played: string[];
  not_played_lead: string;
  house_rules: HouseRule[];
  buttons: { [key: string]: string };
  has_drop_table: boolean;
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
  against?: string;
};

export type RanksControl = {
  kind: "ranks";
  id: string;
  label: string;
  ranks: Pick[];
  value: number[];
};

export type ReadRule = {
  topic: Topic | null;
  heading: string;
  text: string;
  aside: string;
  pay: string;
  is_starred: boolean;
};

export type RefereeSetup = {
  questions: Pick[];
  boxes: { [key: string]: string[] };
  ranks: string[];
  suits: string[];
  seats: string[];
  fewest: number;
  count_label: string;
  spread_label: string;
  waits: WaitQuestion[];
  has_bars: boolean;
};

export type Reseated = {
  text: string;
  lines: string[];
  joined: string[];
};

export type RoundView = {
  number: number;
  title: string;
  slips: SlipView[];
  sitting_out: string[];
  is_unscored: boolean;
};

export type RuleNow = {
  topic: Topic;
  heading: string;
  now: string;
  is_changed: boolean;
};

export type RuleRead = {
  heading: string;
  says: string;
};

export type RuleToChange = {
  prompt: string;
  says: string;
  is_printed: boolean;
  controls: Control[];
  own_words: string | null;
  added_words: string;
  longest: number;
  progress: string;
};

export type RulesToRead = {
  subtitle: string;
  aim: string;
  search_hint: string;
  different: Chapter;
  nothing_different: string;
  turn: Chapter;
  chapters: Chapter[];
  footer: string;
};

export type RunningTotal = {
  name: string;
  total: string;
  is_out: boolean;
};

export type ScreenCode = {
  path: string;
  size: number;
};

export type SeasonBoard = {
  shown: SeasonShown | null;
  counted: string[];
  left_out: { [key: string]: string };
  notice: string;
};

export type SeasonLine = {
  place: string;
  name: string;
  figure: string;
  record: string;
  leads: boolean;
};

export type SeasonOrder = {
  nights: OfferedNight[];
  same: [string, string][];
};

export type SeasonShown = {
  span: string;
  lines: SeasonLine[];
  how_ranked: string;
  brags: BragTile[];
  settling: string;
  owed: string[];
  unpaid: string[];
  all_paid: Owed;
  to_mend: NightToMend[];
  near_misses: NamePair[];
  joined: NamePair[];
  message: string;
  csv: string;
};

export type SeatView = {
  name: string;
  score: string;
  typed: string;
  in_cents: string;
};

export type SeenCard = {
  code: string;
  face: string;
  spoken: string;
  stands_for: string;
  tag: string;
  is_new: boolean;
};

export type SeenSpread = {
  whose: string;
  cards: SeenCard[];
};

export type SharedTable = {
  message: string;
  code: ScreenCode | null;
};

export type ShownHand = {
  name: string;
  cards: SeenCard[];
  count: number;
  score: string;
  has_won: boolean;
};

export type Sitting = {
  seed: number;
  players: number;
  hands: string[][];
};

export type SlipView = {
  place: [number, number];
  table: string;
  title: string;
  seats: SeatView[];
  is_in: boolean;
};

export type Stage = {
  title: string;
  rules: RuleNow[];
};

export type Stake = {
  amount: string;
  unit: string;
};

export type StakeControl = {
  kind: "stake";
  id: string;
  label: string;
  value: Stake;
  units: Pick[];
};

export type StandingsView = {
  headline: string;
  is_over: boolean;
  headings: string[];
  entrants: EntrantView[];
  method: string;
  remarks: string[];
  settling: string[];
};

export type StartingGame = {
  title: string;
  summary: string;
  base: string;
  text: string;
  new_title: string;
  is_well_known: boolean;
};

export type Switch = {
  off: string;
  on: string;
  start: number;
};

export type Table = {
  text: string;
  logo: string;
};

/** Each side is in its own table's words and money. */
export type TablesDiffer = {
  id: string;
  heading: string;
  ours: string;
  theirs: string;
};

export type Tier = {
  total: string;
  multiple: string;
};

export type Tone = "won" | "caught" | "plain";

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

export type TotalsControl = {
  kind: "totals";
  id: string;
  label: string;
  total_label: string;
  value: Tier[];
  pays: string[] | null;
  fresh: Tier;
  most_total: number;
  most_multiple: number;
};

export type TournamentLimits = {
  most_rounds: number;
  most_players: number;
  seats: [number, number];
  usual_seats: number;
  asks_best: boolean;
};

export type TournamentOrder = {
  wanted: "papers" | "changes" | "results" | "sheet" | "seating" | "signs" | "slips" | "spare_slips" | "cards" | "standings";
  text: string;
  on_paper: string;
  respelled?: [string, string][];
  logo: string;
  paper: "letter" | "a4";
  large_print: boolean;
};

export type TournamentPlan = {
  names: string[];
  blanks: number;
  rounds: number;
  table_size: number;
  best: "highest" | "lowest" | null;
  date: string;
};

export type Trouble = {
  explanation: string;
  fixes: OfferedFix[];
};

/** What would come of tapping one place, with the cards that are picked. */
export type Try = {
  label: string;
  ways: Pick[];
  why_not: string;
  rule: string;
  is_the_lesson: boolean;
};

export type Turnout = {
  without: string[];
  adding: string[];
  returning: string[];
  stay: string[];
  from_round: number;
};

export type Unmeasured = {
  done: false;
  html: string;
  width: number;
  height: number;
};

export type ValuesControl = {
  kind: "values";
  id: string;
  label: string;
  ranks: NumberControl[];
};

export type Verdict = {
  is_yes: boolean;
  verdict: string;
  details: string[];
  grounds: Grounds;
};

export type WaitAnswer = {
  turns_ago: number | null;
  times: string;
};

export type WaitCause = "wait_at_start" | "wait_after_hit" | "wait_after_spread" | "wait_after_hitting";

export type WaitQuestion = {
  cause: WaitCause;
  label: string;
  choices: Pick[];
  how_many: string;
};

export type Way = "drop" | "caught" | "showdown" | "out" | "tonk_out" | "deal_win" | "stock_out" | "lowest_counts" | "wash";

export type WayToKeep = {
  label: string;
  kept: KeptAs;
};

export type WordControl = {
  kind: "word";
  id: string;
  label: string;
  value: string;
};

export type WrittenEntry = {
  story: string;
  hold_up: string;
  hand: HandForm | null;
  between: BetweenForm | null;
};

export type Calls = {
  /** `take` has the ids of the differences that are played their way. */
  "agreeing.agree": (ours: string, theirs: string, take: string[]) => AgreedRules;
  "agreeing.differences": (ours: string, theirs: string) => TablesDiffer[];
  "board.board": (night: NightData) => Board;
  "board.if_any": (night: NightData | null) => Board | null;
  /** `control` is a control's id, a detail's name, `own/` or `added/` and a topic, or `options`. */
  "changing.answer": (text: string, control: string, value: Json) => Changed;
  "changing.asked_after": (text: string, topic: Topic) => Topic | null;
  "changing.colors": () => Pick[];
  "changing.details": (text: string) => Details;
  "changing.first_question": () => Topic;
  "changing.overview": (text: string) => Overview;
  "changing.rule": (text: string, topic: Topic) => RuleToChange;
  /** More names than seats is right for a club, and an oversight for a family. */
  "changing.seating": (text: string) => Trouble | null;
  /** Those from trial hands too, so this takes a moment. */
  "changing.warnings": (table: Table) => Trouble[];
  /** `night` has only the entries that come before this one. */
  "entries.between": (night: NightData, form: BetweenForm) => BetweenAsks;
  /** What a night's log can hold under these rules. */
  "entries.kinds": (text: string) => Pick[];
  "entries.written_at": (night: NightData, index: number) => WrittenEntry;
  /** `night` has only the entries that come before this one. */
  "hand_form.asks": (night: NightData, form: HandForm) => HandAsks;
  /** The table's own amounts, where all pay the winner alike. Empty until an amount has been typed. */
  "hand_form.each_pays": (seated: string[], winner: string, typed: string) => { [key: string]: string };
  "lessons.lesson": (text: string, topic: Topic, choice: string | null) => LessonNow;
  "lessons.listed": (text: string) => HouseRule[];
  "lessons.tries": (text: string, topic: Topic, cards: string[]) => { [key: string]: Try };
  /** Call it again after every tap. `text` is the table's rules so far. */
  "messages.read": (message: string, says: HostSays) => MessageRead;
  /** A night file that carries its rules. */
  "nights.as_file": (night: NightData) => string;
  /** The night keeps its own copy of the rules, so that changing them later does not change its score. */
  "nights.begin": (text: string, players: string[], date: string) => NightData;
  /** The table's rules, if they are no longer the night's, and what taking them up would do. */
  "nights.newer_rules": (night: NightData, text: string) => NewerRules | null;
  /** The night, and the name as it was read. */
  "nights.renamed": (night: NightData, old_name: string, new_name: string) => [NightData, string];
  /** `rules_files` has the text of each table that came from a file, by that file's name. */
  "opening.file": (name: string, in_base64: string, rules_files: { [key: string]: string }) => OpenedFile;
  "opening.link": (pasted: string, saved: { [key: string]: string }) => OpenedTable;
  /** A file with a mistake in it opens too, under its `name`, so that it can be mended. */
  "opening.table": (text: string, name: string, saved: { [key: string]: string }) => OpenedTable;
  /** The table's file, with this hand among its examples. During a night its rules may be newer than those played. */
  "practice.add_to_handout": (text: string, sitting: Sitting, table_text: string) => string;
  /** Each call takes the work a slice further. None until it is done. */
  "practice.drop_limits": (text: string, players: number) => (number | null)[] | null;
  "practice.game": (text: string, sitting: Sitting, limits: (number | null)[] | null) => GameNow;
  "practice.hint": (text: string, sitting: Sitting, limits: (number | null)[] | null) => Hinted;
  "practice.script": (text: string, sitting: Sitting) => string;
  "practice.setup": (text: string) => PracticeSetup;
  /** By place: stock, discard, second_discard, table, drop, pass, and each spread's number. */
  "practice.tries": (text: string, sitting: Sitting, cards: string[]) => { [key: string]: Try };
  /** The finished page, or else one that the browser must lay out and measure first. */
  "printing.document": (table: Table, order: PrintOrder, measurements: Measurement[]) => Unmeasured | Finished;
  "printing.night_pad": (night: NightData, paper: "letter" | "a4" | null) => string;
  /** Under the table's title, color and logo as they are now. */
  "printing.season_page": (table: Table, order: SeasonOrder, paper: "letter" | "a4", large_print: boolean, measurements: Measurement[]) => Unmeasured | Finished;
  "printing.tournament": (order: TournamentOrder, measurements: Measurement[]) => Unmeasured | Finished;
  /** By topic. They come from simulated hands, so the words do not wait for them. */
  "reading.pictures": (text: string) => { [key: string]: Illustration[] };
  "reading.rules": (text: string) => RulesToRead;
  /** Among every rule, those that go without saying too, and the notes. */
  "reading.search": (text: string, query: string) => Chapter;
  /** None until all that these rules need has been answered. */
  "rulings.drop_allowed": (text: string, form: DropForm) => Verdict | null;
  /** A card is a rank, with a suit's sign or without. */
  "rulings.on_cards": (text: string, question: CardQuestion, boxes: string[][]) => CardRuling;
  "rulings.setup": (text: string) => RefereeSetup;
  "season_board.board": (title: string, order: SeasonOrder) => SeasonBoard;
  "sharing.link": (text: string, app: string) => SharedTable;
  "tables.describe": (text: string) => Description;
  /** Each bundled ruleset, with a file that starts from it. */
  "tables.games": () => StartingGame[];
  /** A blank title leaves the one that it has. */
  "tables.named": (text: string, title: string) => NamedTable;
  "tournament_view.view": (text: string) => DayView;
  /** It keeps its own copy of the rules, so that changing them later does not change its standings. */
  "tournaments.begin": (rules: string, plan: TournamentPlan) => string;
  /** A fresh seating for those who are playing now, with the small tables shared out evenly again. */
  "tournaments.drawn_again": (text: string, without: string[], seed: number) => string;
  "tournaments.limits": (rules: string) => TournamentLimits;
  /** The text, and the name as it was read. One who was spelled two ways in different rounds becomes one player. */
  "tournaments.renamed": (text: string, old_name: string, new_name: string) => [string, string];
  /** With no names, there is no final. */
  "tournaments.with_final": (text: string, names: string[]) => string;
  /** A whole slip, by round and table. The final is at 0, 0. */
  "tournaments.with_scores": (text: string, place: [number, number], typed: [string, string][], unit: string) => string;
  "tournaments.with_turnout": (text: string, turnout: Turnout) => Reseated;
  "tournaments.without_scores": (text: string, place: [number, number]) => string;
};
