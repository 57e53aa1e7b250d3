import { odds, plan } from "./bobing";
import { hand, payTable } from "./bullfight";
import { judge } from "./judge";
import { audit, check, wheel, worth } from "./lottery";

/** The page opens on the first. */
export const JOBS = [plan, odds, hand, payTable, check, worth, wheel, audit, judge] as const;
