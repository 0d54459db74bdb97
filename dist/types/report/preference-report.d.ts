import type { PreferenceTally } from "../comparison/preferences.ts";
import { type Block, type Limits } from "./document.ts";
export declare function preferenceBlocks({ check, wins, ties, losses, length, worst }: PreferenceTally, limits: Limits): Block[];
