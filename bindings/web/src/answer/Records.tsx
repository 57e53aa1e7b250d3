import type { Table } from "../engine/types";
import { Contents } from "./Tables";

/** A table whose rows are too wide for a phone, as a list. Balls and a last column of text stand out. */
export function Records({ table: { headings, numeric, rows } }: { table: Table }) {
  return (
    <ol class="records">
      {rows.map((row, place) => {
        const balls = row.findIndex((cell) => typeof cell !== "string");
        const main = balls >= 0 || numeric.at(-1) ? balls : row.length - 1;
        return (
          <li key={place}>
            <Contents cell={row[main] ?? ""} />
            <dl>
              {row.map(
                (cell, column) =>
                  column !== main &&
                  cell && (
                    <div key={column}>
                      <dt>{headings[column]}</dt>
                      <dd>
                        <Contents cell={cell} />
                      </dd>
                    </div>
                  ),
              )}
            </dl>
          </li>
        );
      })}
    </ol>
  );
}
