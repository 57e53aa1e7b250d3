// Controls for lottery numbers.
import { allLit, Balls } from "../answer/Balls";
import { useSay } from "../language";
import { VERBATIM, type ControlProps } from "./controls";

type PickerProps = ControlProps & { first: number; count: number };

export function BallPicker({ label, value, onChange, attributes, first, count }: PickerProps) {
  const say = useSay();
  const chosen = value.split(",").filter(Boolean).map(Number);
  const drum = Array.from({ length: count }, (_, place) => first + place);
  // A number that this lottery lacks is shown too, or it could not be taken out.
  const balls = [...new Set([...drum, ...chosen])];

  function toggle(ball: number) {
    onChange(balls.filter((it) => chosen.includes(it) !== (it === ball)).join());
  }

  return (
    <fieldset id={attributes.id} aria-describedby={attributes["aria-describedby"]} tabIndex={-1}>
      <legend>{label}</legend>
      <div class="drum">
        {balls.map((ball) => (
          <button
            key={ball}
            type="button"
            class="ball"
            aria-pressed={chosen.includes(ball)}
            onClick={() => toggle(ball)}
          >
            {ball}
          </button>
        ))}
      </div>
      <div class="field-actions">
        <span>{say([`${chosen.length} chosen`, `已选 ${chosen.length} 个`])}</span>
        <button type="button" class="quiet" onClick={() => onChange("")}>
          {say(["Clear", "清空"])}
        </button>
      </div>
    </fieldset>
  );
}

const MOST_SHOWN = 4;

/** Winning numbers, one draw to a line. */
export function DrawsInput({ label, value, onChange, attributes }: ControlProps) {
  const lines = value.split("\n");
  return (
    <>
      <label for={attributes.id}>{label}</label>
      <textarea
        {...attributes}
        {...VERBATIM}
        rows={Math.min(lines.length, MOST_SHOWN)}
        wrap="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <div class="drawn" aria-hidden="true">
        {lines.slice(0, MOST_SHOWN).map((line, place) => (
          <Balls key={place} pieces={allLit(line)} />
        ))}
      </div>
    </>
  );
}
