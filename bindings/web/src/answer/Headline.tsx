import type { Answer } from "../engine/hooks";
import type { Fault } from "../engine/types";
import type { Field } from "../form/fields";
import { FaultText, fieldId } from "../form/Form";
import { useSay, type Words } from "../language";

/** Why there is no answer: a fault, a field that is wrong, or a field that is empty. */
export interface Obstacle {
  fault?: Fault;
  field?: Field;
}

interface Props {
  answer: Answer;
  gist?: string;
  obstacle?: Obstacle;
}

/** The answer in one sentence, or what stands in its way. It stays in sight of the form. */
export function Headline({ answer, gist, obstacle }: Props) {
  const say = useSay();
  const { state, view } = answer;
  const isWorking = !obstacle && state === "working";
  return (
    <section
      class="headline"
      aria-label={say(["Answer", "答案"])}
      data-state={obstacle ? "blocked" : state}
    >
      <div role="status" aria-busy={isWorking}>
        {obstacle ? (
          <Blocked {...obstacle} />
        ) : view ? (
          <>
            <p class="subject">{view.title}</p>
            <p class="sentence">{gist}</p>
          </>
        ) : (
          <p class="sentence pending">{say(WITHOUT_VIEW[state])}</p>
        )}
      </div>
      {!obstacle && <Controls answer={answer} />}
    </section>
  );
}

const WITHOUT_VIEW: Record<Answer["state"], Words> = {
  working: ["Working it out…", "正在计算…"],
  stopped: ["Stopped before there was anything to show.", "已停止，还没有结果。"],
  waiting: [
    "This link asks for a long job, so it has not been run.",
    "这个链接要求的计算量很大，所以还没有运行。",
  ],
  done: "",
  failed: "",
};

function Blocked({ fault, field }: Obstacle) {
  const say = useSay();
  if (!field) return fault ? <FaultText fault={fault} /> : null;
  const label = say(field.label);
  return (
    <p class="sentence pending">
      {say(
        fault
          ? ["Something needs mending in ", "这一项需要修改："]
          : ["To begin, fill in ", "请先填写："],
      )}
      <button
        type="button"
        class="quiet"
        onClick={() => document.getElementById(fieldId(field))?.focus()}
      >
        {label}
      </button>
    </p>
  );
}

function Controls({ answer: { state, progress, stop, restart } }: { answer: Answer }) {
  const say = useSay();
  if (state === "done" && !progress) return null;
  const brief = (number: number) =>
    number.toLocaleString(say(["en", "zh"]), { notation: "compact", maximumSignificantDigits: 3 });
  const [done, planned, rate] = [progress?.done, progress?.planned, progress?.perSecond].map((it) =>
    brief(it ?? 0),
  ) as [string, string, string];
  return (
    <div class={state === "working" && !progress ? "controls tentative" : "controls"}>
      {state === "working" && (
        <progress
          aria-label={say(["Progress", "进度"])}
          {...(progress && { value: progress.done, max: progress.planned })}
        />
      )}
      {progress && (
        <span data-per-second={progress.perSecond}>
          {say([
            `${done} of ${planned} trials, ${rate} a second`,
            `${done} / ${planned} 次试验，每秒 ${rate} 次`,
          ])}
        </span>
      )}
      {state !== "done" && (
        <button
          type="button"
          class={state === "waiting" ? "main" : undefined}
          onClick={state === "working" ? stop : restart}
        >
          {say(
            state === "working"
              ? ["Stop", "停止"]
              : state === "waiting"
                ? ["Run it", "开始运行"]
                : ["Start again", "重新开始"],
          )}
        </button>
      )}
    </div>
  );
}
