/** For a record, a log entry or a change. */
export function newId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return Date.now().toString(36) + random.toString(36);
}

/** When `newId` made this one, if it did. */
export function madeAt(id: string): number | undefined {
  const time = Number.parseInt(id.slice(0, 8), 36);
  return /^[0-9a-z]{9,15}$/.test(id) && time <= Date.now() ? time : undefined;
}
