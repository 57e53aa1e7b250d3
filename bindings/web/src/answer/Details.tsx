import type { ComponentChildren } from "preact";
import type { Chart, Files, View } from "../engine/types";
import { useSay } from "../language";
import { CopyButton, SaveButton } from "./actions";
import { Sentences } from "./Sentences";
import { TableSection, type Drawing } from "./Tables";

interface Props {
  view: View;
  /** What the headline has said already. */
  gist?: string;
  /** The files that the question was asked with. */
  files: Files;
  isBusy: boolean;
  /** What the job shows before and after the tables. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  lead?: string;
  drawn?: Record<string, Drawing>;
  onSaveTable: (name: string) => void;
}

/** All of an answer but its headline. */
export function Details({
  view,
  gist,
  files,
  isBusy,
  above,
  below,
  lead,
  drawn,
  onSaveTable,
}: Props) {
  const say = useSay();
  const leadFirst = (a: { name: string }, b: { name: string }) =>
    Number(b.name.split("-")[0] === lead) - Number(a.name.split("-")[0] === lead);
  const [chart, ...otherCharts] = view.charts.toSorted(leadFirst);
  const offered = [...Object.entries(files), ...view.inputs];
  const inputs = Object.fromEntries<BlobPart>(
    offered.filter(([name]) => view.command.includes(name)),
  );
  return (
    <section class="details" aria-label={say(["Details", "详细结果"])} aria-busy={isBusy}>
      <Sentences class="warning" sentences={view.warnings} />
      <Sentences class="finding" sentences={view.answers.filter((it) => it !== gist)} />
      {chart && <Figure {...chart} />}
      {above}
      {view.tables.toSorted(leadFirst).map((table) => (
        <TableSection
          key={table.name}
          table={table}
          Body={drawn?.[table.name]}
          onSave={() => onSaveTable(table.name)}
        />
      ))}
      {below}
      {otherCharts.map((chart) => (
        <Figure key={chart.title} {...chart} />
      ))}
      <section class="provenance">
        <h2>{say(["About these figures", "关于这些数字"])}</h2>
        <Sentences class="aside" sentences={[view.method, view.fit, ...view.notes]} />
        <h2>{say(["The same on the command line", "在命令行里重现"])}</h2>
        <pre class="command">{view.command}</pre>
        <div class="actions">
          <CopyButton text={view.command} label={["Copy the command", "复制命令"]} />
          {Object.entries(inputs).map(([name, contents]) => (
            <SaveButton key={name} name={name} contents={contents} />
          ))}
        </div>
      </section>
    </section>
  );
}

/** Its SVG is the only markup that the page takes from the engine, which escapes all text in it. */
function Figure({ title, legend, svg }: Chart) {
  return (
    <section class="chart">
      <h2>{title}</h2>
      <div role="img" aria-label={title} dangerouslySetInnerHTML={{ __html: svg }} />
      <Sentences class="aside" sentences={[legend]} />
    </section>
  );
}
