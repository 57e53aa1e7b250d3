import { JOBS } from "../jobs";
import type { Job } from "../jobs/job";
import { useSay, type Words } from "../language";
import { exampleLink } from "./link";

const FAMILIES: { id: Job["family"]; name: Words; icon: string }[] = [
  {
    id: "bobing",
    name: ["Bo Bing", "博饼"],
    icon: "M8 3.5h8A4.5 4.5 0 0 1 20.5 8v8a4.5 4.5 0 0 1-4.5 4.5H8A4.5 4.5 0 0 1 3.5 16V8A4.5 4.5 0 0 1 8 3.5zM9 8.3a.7.7 0 1 0 .01 0M15 8.3a.7.7 0 1 0 .01 0M9 14.3a.7.7 0 1 0 .01 0M15 14.3a.7.7 0 1 0 .01 0",
  },
  {
    id: "bullfight",
    name: ["Bull Fight", "斗牛"],
    icon: "M7.5 2.5h9A2.5 2.5 0 0 1 19 5v14a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 5 19V5a2.5 2.5 0 0 1 2.5-2.5zM12 8l3 4-3 4-3-4z",
  },
  {
    id: "lottery",
    name: ["Lottery", "彩票"],
    icon: "M12 3a9 9 0 1 0 .01 0M9.5 8.5h5l-3.5 7.5",
  },
  { id: "judge", name: ["Judge", "判题"], icon: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14" },
];

export function Navigation({ job: current }: { job: Job }) {
  const say = useSay();
  const jobsOf = (family: string) => JOBS.filter((job) => job.family === family);
  const siblings = jobsOf(current.family);
  return (
    <nav>
      <div class="families">
        {FAMILIES.map(({ id, name, icon }) => (
          <a
            key={id}
            href={exampleLink(jobsOf(id)[0]?.id ?? "")}
            aria-current={id === current.family}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            {say(name)}
          </a>
        ))}
      </div>
      {siblings.length > 1 && (
        <div class="jobs">
          {siblings.map((job) => (
            <a key={job.id} href={exampleLink(job.id)} aria-current={job === current && "page"}>
              {say(job.tab)}
            </a>
          ))}
        </div>
      )}
    </nav>
  );
}
