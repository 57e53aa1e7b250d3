// Getting results out of the page.
import { useEffect, useState } from "preact/hooks";
import { useSay, type Words } from "../language";

export function save(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function SaveButton({ name, contents }: { name: string; contents: BlobPart }) {
  return (
    <button type="button" onClick={() => save(name, contents)}>
      {useSay()([`Save ${name}`, `保存 ${name}`])}
    </button>
  );
}

export function CopyButton({ text, label }: { text: string; label: Words }) {
  const say = useSay();
  const [outcome, setOutcome] = useState<Words>();
  useEffect(() => setOutcome(undefined), [text]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(["Copied", "已复制"]);
    } catch {
      setOutcome(["Select it and copy by hand", "请选中后手动复制"]);
    }
  }

  return (
    <button type="button" aria-live="polite" onClick={() => void copy()}>
      {say(outcome ?? label)}
    </button>
  );
}
