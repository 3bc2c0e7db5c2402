import type { ComponentProps } from "preact";
import { TextBox } from "../parts/TextBox";
import { Answering } from "./Answering";

type Props = { control: string; saved: string } & Omit<ComponentProps<typeof TextBox>, "value" | "set">;

export function TextAnswer({ control, saved, ...box }: Props) {
  return (
    <Answering control={control} saved={saved}>
      {(value, set) => <TextBox {...box} value={value} set={set} />}
    </Answering>
  );
}
