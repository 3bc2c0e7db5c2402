import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Calls, Fault } from "./bridge";
import { recall, remember } from "./remembered";
import { call } from "./runner";

type Outcome<Value> = { value?: Value; fault?: Fault };
/** While `isCurrent` is false, the value or fault is that of earlier arguments. */
export type Answer<Value> = Outcome<Value> & { isCurrent: boolean };

function useAnswer<Name extends keyof Calls>(
  name: Name,
  values: Parameters<Calls[Name]>,
  remembers: boolean,
): Answer<ReturnType<Calls[Name]>> {
  type Known = Outcome<ReturnType<Calls[Name]>>;
  const json = JSON.stringify(values);
  const key = name + json;
  const atHand = useMemo(() => {
    const found = name in BUILD.answers ? { value: BUILD.answers[name] } : remembers ? recall(name, json) : undefined;
    return found && ({ value: found.value } as Known);
  }, [key]);
  const [answered, setAnswered] = useState<{ key: string; outcome: Known }>();
  useEffect(() => {
    if (atHand) return remembers ? remember(name, json, atHand.value) : undefined;
    let isWanted = true;
    call(name, ...values).then(
      (value) => {
        if (remembers) remember(name, json, value);
        if (isWanted) setAnswered({ key, outcome: { value } });
      },
      (fault) => isWanted && setAnswered({ key, outcome: { fault } }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  const current = atHand ?? (answered?.key === key ? answered.outcome : undefined);
  const shown = useRef<Known>({});
  if (current) shown.current = current;
  return { ...shown.current, isCurrent: Boolean(current) };
}

/** The answer for these arguments. While a new one is on its way, the last one stays on the screen. */
export function useCall<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) {
  return useAnswer(name, values, false);
}

/** Also stores the answer, and gives it at once the next time. For a call that depends on its arguments alone. */
export function useRememberedCall<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>) {
  return useAnswer(name, values, true);
}
