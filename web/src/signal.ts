import { useEffect, useState } from "preact/hooks";

/** A value kept outside the screens, which redraws those that use it. */
export class Signal<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value() {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  listen(listener: (value: Value) => void) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

export function useSignal<Value>(signal: Signal<Value>): Value {
  const [, redraw] = useState(signal.value);
  useEffect(() => {
    redraw(() => signal.value);
    return signal.listen((value) => redraw(() => value));
  }, [signal]);
  return signal.value;
}
