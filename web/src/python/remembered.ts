/** Python's recent answers, kept so that a return visit has something to show before Python is up. */

import { read, SPARE, writeSpare } from "../storage/store";

const MOST_CHARACTERS = 400_000;
const MOST_FOR_A_CALL = 8;

type Remembered = { name: string; digest: string; value: unknown };

/** The arguments may hold a logo, which is too large to keep twice. */
function digestOf(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let place = 0; place < text.length; place++) {
    low = Math.imul(low ^ text.charCodeAt(place), 0x01000193);
    high = Math.imul(high ^ low ^ (high >>> 15), 0x85ebca6b);
  }
  return [text.length, low >>> 0, high >>> 0].map((number) => number.toString(36)).join(".");
}

/** The newest of each call first. */
function all(): Remembered[] {
  try {
    const { version, answers } = JSON.parse(read(SPARE) ?? "{}");
    return version === BUILD.version ? answers.filter((answer: Remembered) => answer.digest) : [];
  } catch {
    return [];
  }
}

export function recall(name: string, json: string): { value: unknown } | undefined {
  const digest = digestOf(json);
  return all().find((answer) => answer.name === name && answer.digest === digest);
}

export function remember(name: string, json: string, value: unknown) {
  const digest = digestOf(json);
  const others = all().filter((answer) => answer.name !== name || answer.digest !== digest);
  const seen = new Map<string, number>();
  const ranked = [{ name, digest, value }, ...others].map((answer) => {
    seen.set(answer.name, (seen.get(answer.name) ?? 0) + 1);
    return { answer, rank: seen.get(answer.name) ?? 0 };
  });
  // Every call's newest answer gets room before any call's second, so that a night's scores never push the rules out.
  const answers: Remembered[] = [];
  let room = MOST_CHARACTERS;
  for (const { answer, rank } of ranked.sort((one, other) => one.rank - other.rank)) {
    const size = JSON.stringify(answer).length;
    if (rank > MOST_FOR_A_CALL || size > room) continue;
    answers.push(answer);
    room -= size;
  }
  writeSpare(JSON.stringify({ version: BUILD.version, answers }));
}
