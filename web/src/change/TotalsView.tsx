import { useState } from "preact/hooks";
import { Button } from "../parts/Button";
import { Stepper } from "../parts/Stepper";
import type { Tier, TotalsControl } from "../python/bridge";
import { Answering } from "./Answering";

/** Totals, each with what it pays. They keep the order that they were added in, though the table sorts them. */
export function TotalsView({
  id,
  label,
  total_label,
  value: saved,
  pays,
  fresh,
  most_total,
  most_multiple,
}: TotalsControl) {
  const [order, setOrder] = useState(saved.map(({ total }) => total));
  const place = ({ total }: Tier) => (order.includes(total) ? order.indexOf(total) : order.length);
  const paid = (tier: Tier) => pays?.[saved.findIndex(({ multiple }) => multiple === tier.multiple)] ?? "…";
  return (
    <Answering control={id} saved={saved.toSorted((one, other) => place(one) - place(other))}>
      {(tiers, answer) => {
        function set(changed: Tier[], undoable?: string) {
          setOrder(changed.map(({ total }) => total));
          answer(changed, undoable);
        }
        return (
          <fieldset>
            <legend>{label}</legend>
            {tiers.map((tier, row) => (
              <div class="tier" key={row}>
                <Stepper
                  label={total_label}
                  least={0}
                  most={most_total}
                  value={tier.total}
                  set={(total) => set(tiers.with(row, { ...tier, total }))}
                />
                {pays && (
                  <Stepper
                    label="Pays"
                    means={paid(tier)}
                    least={0}
                    most={most_multiple}
                    value={tier.multiple}
                    set={(multiple) => set(tiers.with(row, { ...tier, multiple }))}
                  />
                )}
                <Button
                  look="link"
                  key={tier.total}
                  onTap={() => set(tiers.toSpliced(row, 1), `${tier.total} is taken out.`)}
                >
                  Take out {tier.total}
                </Button>
              </div>
            ))}
            {!tiers.length && <p class="detail">None.</p>}
            <Button key={tiers.length} onTap={() => set([...tiers, fresh])}>
              {tiers.length ? "Add another" : "Add one"}
            </Button>
          </fieldset>
        );
      }}
    </Answering>
  );
}
