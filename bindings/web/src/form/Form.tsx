import { useEffect, useRef } from "preact/hooks";
import type { Fault } from "../engine/types";
import { useSay } from "../language";
import { BallPicker, DrawsInput } from "./Balls";
import { CardPicker } from "./CardPicker";
import { Buttons, Input, Menu, Switch, type ControlProps } from "./controls";
import type { Attachment, Entries } from "./entries";
import { valueOf, type Field, type Section } from "./fields";
import { RulesMenu } from "./RulesMenu";
import { Source } from "./Source";

interface Props {
  sections: Section[];
  entries: Entries;
  blame?: { field: Field; fault: Fault };
  onChange: (name: string, value: string) => void;
  onAttach: (name: string, attachment?: Attachment) => void;
  onSaveRules: () => void;
}

export const fieldId = (field: Field) => `field-${encodeURIComponent(field.name)}`;

export function Form(props: Props) {
  const say = useSay();
  return (
    <form
      class="form"
      aria-label={say(["Question", "问题"])}
      onSubmit={(it) => it.preventDefault()}
    >
      {props.sections.map((section) => (
        <Group key={section.fields[0]?.name} section={section} {...props} />
      ))}
    </form>
  );
}

function Group({ section, ...props }: Props & { section: Section }) {
  const say = useSay();
  const fold = useRef<HTMLDetailsElement>(null);
  const hasFault = section.fields.some((field) => field.name === props.blame?.field.name);
  useEffect(() => {
    if (hasFault && fold.current) fold.current.open = true;
  }, [hasFault]);

  const title = section.title && say(section.title);
  const rows = (
    <div class="fields">
      {section.fields.map((field) => (
        <Row key={field.name} field={field} {...props} />
      ))}
    </div>
  );
  return section.isFolded ? (
    <details ref={fold}>
      <summary>{title}</summary>
      {rows}
    </details>
  ) : (
    <div>
      {title && <h2>{title}</h2>}
      {rows}
    </div>
  );
}

const NARROW: Field["kind"][] = ["number", "date"];

function Row({ field, entries, blame, ...on }: Omit<Props, "sections"> & { field: Field }) {
  const say = useSay();
  const id = fieldId(field);
  const fault = blame?.field.name === field.name ? blame.fault : undefined;
  const control: ControlProps = {
    label: say(field.label),
    value: valueOf(field, entries.values),
    onChange: (value) => on.onChange(field.name, value),
    attributes: { id, "aria-invalid": !!fault, "aria-describedby": `${id}-note` },
  };
  const file = {
    attachment: entries.attachments[field.name],
    onAttach: (attachment?: Attachment) => on.onAttach(field.name, attachment),
  };

  function draw() {
    switch (field.kind) {
      case "menu":
        return <Menu {...control} options={field.options} />;
      case "buttons":
        return <Buttons {...control} options={field.options} />;
      case "switch":
        return <Switch {...control} />;
      case "source":
        return <Source {...control} {...file} placeholder={field.placeholder} line={fault?.line} />;
      case "rules":
        return <RulesMenu {...control} {...file} options={field.options} onSave={on.onSaveRules} />;
      case "cards":
        return <CardPicker {...control} ranks={field.ranks} />;
      case "balls":
        return <BallPicker {...control} first={field.first} count={field.count} />;
      case "draws":
        return <DrawsInput {...control} />;
      default:
        return (
          <Input {...control} kind={field.kind} placeholder={field.placeholder} unit={field.unit} />
        );
    }
  }

  const width = field.width ?? (NARROW.includes(field.kind) ? "half" : "full");
  return (
    <>
      <div class={`field ${width}`}>{draw()}</div>
      {fault ? (
        <FaultText id={`${id}-note`} fault={fault} />
      ) : (
        field.hint && (
          <p id={`${id}-note`} class="hint">
            {say(field.hint)}
          </p>
        )
      )}
    </>
  );
}

/** An error's excerpt and the carets under it have to line up. */
export function FaultText({ id, fault }: { id?: string; fault: Fault }) {
  const lines = useSay()(fault.message).split("\n");
  const excerpt = lines.filter((line) => line.startsWith(" "));
  const [cause, ...remedies] = lines.filter((line) => !line.startsWith(" "));
  return (
    <div id={id} class="fault" role="alert">
      <p>{cause}</p>
      {excerpt.length > 0 && <pre tabIndex={0}>{excerpt.join("\n")}</pre>}
      {remedies.map((remedy) => (
        <p key={remedy}>{remedy}</p>
      ))}
    </div>
  );
}
