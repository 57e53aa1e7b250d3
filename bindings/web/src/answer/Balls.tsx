import { useSay } from "../language";

type Piece = [text: string, isLit: boolean];

interface Props {
  /** A piece that is just a number is a ball, and those after a `+` are of another drum. */
  pieces: Piece[];
  /** Whether a lit ball is one that matched, which a screen reader should say. */
  isScored?: boolean;
}

/** Numbers as they are typed, all lit. */
export const allLit = (text: string) =>
  (text.match(/\d+|[^\d\s,]+/g) ?? []).map((it): Piece => [it, true]);

export function Balls({ pieces, isScored }: Props) {
  const say = useSay();
  const shown = pieces.filter(([text]) => text.trim());
  const plus = shown.findIndex(([text]) => /^\s*\+[\s(]*$/.test(text));
  return (
    <span class="balls">
      {shown.map(([text, isLit], place) =>
        /^\d{1,3}$/.test(text) ? (
          <span
            key={place}
            class={`ball ${isLit ? "lit" : ""} ${plus >= 0 && place > plus ? "extra" : ""}`}
          >
            {text}
            <span class="unseen">{isLit && isScored ? say([" matched, ", " 命中，"]) : " "}</span>
          </span>
        ) : (
          <span key={place} class={text.endsWith(": ") ? "label" : undefined}>
            {text}
          </span>
        ),
      )}
    </span>
  );
}
