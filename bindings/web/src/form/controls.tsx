// The plain controls.
import { useSay, type Words } from "../language";
import type { Option } from "./fields";

export interface ControlProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** For the element that stands for the whole control. */
  attributes: { id: string; "aria-invalid": boolean; "aria-describedby": string };
}

/** Keeps a phone from correcting numbers and names. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

interface InputProps extends ControlProps {
  kind: "number" | "text" | "date";
  placeholder?: Words;
  unit?: Words;
}

export function Input({ label, value, onChange, attributes, kind, placeholder, unit }: InputProps) {
  const say = useSay();
  return (
    <>
      <label for={attributes.id}>{label}</label>
      <div class="input">
        <input
          {...attributes}
          {...VERBATIM}
          {...(kind === "date" ? { type: "date" } : { type: "text" })}
          inputMode={kind === "number" ? "decimal" : undefined}
          placeholder={placeholder && say(placeholder)}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        {unit && <span>{say(unit)}</span>}
      </div>
    </>
  );
}

export type ChoiceProps = ControlProps & { options: readonly Option[] };

export function Menu({ label, value, onChange, attributes, options }: ChoiceProps) {
  const say = useSay();
  return (
    <>
      <label for={attributes.id}>{label}</label>
      <select {...attributes} value={value} onChange={(it) => onChange(it.currentTarget.value)}>
        {!options.some(([known]) => known === value) && <option value={value}>{value}</option>}
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {say(words)}
          </option>
        ))}
      </select>
    </>
  );
}

export function Buttons({ label, value, onChange, attributes, options }: ChoiceProps) {
  const say = useSay();
  return (
    <fieldset {...attributes} role="radiogroup" tabIndex={-1}>
      <legend>{label}</legend>
      <div class="buttons">
        {options.map(([option, words]) => (
          <label key={option}>
            <input
              type="radio"
              name={attributes.id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {say(words)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, value, onChange, attributes }: ControlProps) {
  return (
    <label class="switch">
      {label}
      <input
        {...attributes}
        type="checkbox"
        role="switch"
        checked={value === "true"}
        onChange={(event) => onChange(String(event.currentTarget.checked))}
      />
    </label>
  );
}
