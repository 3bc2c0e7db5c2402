import { fireEvent, render, screen } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import { SignedAmount } from "./SignedAmount";

function Slip({ needsASign }: { needsASign: boolean }) {
  const [typed, set] = useState("");
  return (
    <>
      <SignedAmount name="Ada" signs={["Plus", "Minus"]} {...{ needsASign, typed, set }} />
      <output>{typed}</output>
    </>
  );
}

test.each([
  [false, ["4", "-4", "4"]],
  [true, ["4", "-4", "+4"]],
])("a sign is chosen to begin with, unless it must be given: %s", (needsASign, wanted) => {
  render(<Slip needsASign={needsASign} />);
  const given = () => screen.getByRole("status").textContent;
  fireEvent.input(screen.getByLabelText("Ada’s amount"), { target: { value: "4" } });
  expect(screen.getByLabelText<HTMLInputElement>("Plus").checked).toBe(!needsASign);
  const seen = [given()];
  for (const sign of ["Minus", "Plus"]) {
    fireEvent.click(screen.getByLabelText(sign));
    seen.push(given());
  }
  expect(seen).toEqual(wanted);
});
