import { useSay } from "../language";

interface Props {
  /** Numbers as text, with `+` before those of another drum. */
  pieces: [text: string, isLit: boolean][];
  /** Whether a lit ball is one that matched, which a screen reader should say. */
  isScored?: boolean;
}

export function Balls({ pieces, isScored }: Props) {
  const say = useSay();
  const tokens = pieces.flatMap(([text, isLit]) =>
    (text.match(/\d+|[^\d\s,]+/g) ?? []).map((token) => ({ token, isLit })),
  );
  const plus = tokens.findIndex(({ token }) => token === "+");
  return (
    <span class="balls">
      {tokens.map(({ token, isLit }, place) =>
        /^\d\d?\d?$/.test(token) ? (
          <span
            key={place}
            class={`ball ${isLit ? "lit" : ""} ${plus >= 0 && place > plus ? "extra" : ""}`}
          >
            {token}
            <span class="unseen">{isLit && isScored ? say([" matched, ", " 命中，"]) : " "}</span>
          </span>
        ) : (
          <span key={place}>{token}</span>
        ),
      )}
    </span>
  );
}
