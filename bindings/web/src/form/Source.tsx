import { useRef } from "preact/hooks";
import { useSay, type Words } from "../language";
import { Attach, type AttachProps } from "./Attach";
import { VERBATIM, type ControlProps } from "./controls";

interface Props extends ControlProps, AttachProps {
  placeholder?: Words;
  /** The line that is at fault. */
  line?: number | null;
}

/** Tickets, a history or a judge input: typed text, or a file. */
export function Source({ label, value, onChange, attributes, placeholder, line, ...file }: Props) {
  const say = useSay();
  const area = useRef<HTMLTextAreaElement>(null);

  function select(line: number) {
    if (!area.current) return;
    const lines = value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    area.current.focus();
    area.current.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    area.current.scrollTop = (area.current.scrollHeight * (line - 2)) / lines.length;
  }

  const actions = !file.attachment && line && (
    <button type="button" class="quiet" onClick={() => select(line)}>
      {say([`Go to line ${line}`, `转到第 ${line} 行`])}
    </button>
  );
  return (
    <Attach
      {...file}
      label={label}
      id={attributes.id}
      pickLabel={["Open a file", "打开文件"]}
      actions={actions}
    >
      <label for={attributes.id}>{label}</label>
      <textarea
        {...attributes}
        {...VERBATIM}
        ref={area}
        rows={5}
        wrap="off"
        placeholder={placeholder && say(placeholder)}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Attach>
  );
}
