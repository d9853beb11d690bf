import { catalog, coreMessages } from "../../generated/catalog.zh.json";
import { messages as components } from "../components/messages.zh.ts";
import type { GoLocaleLoader } from "../engine/locale.ts";
import { messages as engine } from "../engine/messages.zh.ts";
import { messages as answers } from "../features/answers/messages.zh.ts";
import { messages as chokepoints } from "../features/chokepoints/messages.zh.ts";
import { messages as compare } from "../features/compare/messages.zh.ts";
import { messages as diagram } from "../features/diagram/messages.zh.ts";
import { messages as explanation } from "../features/explanation/messages.zh.ts";
import { messages as generate } from "../features/generate/messages.zh.ts";
import { messages as graphSettings } from "../features/graph-settings/messages.zh.ts";
import { messages as importMessages } from "../features/import/messages.zh.ts";
import { messages as input } from "../features/input/messages.zh.ts";
import { messages as learn } from "../features/learn/messages.zh.ts";
import { messages as navigation } from "../features/navigation/messages.zh.ts";
import { messages as notices } from "../features/notices/messages.zh.ts";
import { messages as recent } from "../features/recent/messages.zh.ts";
import { messages as run } from "../features/run/messages.zh.ts";
import { messages as share } from "../features/share/messages.zh.ts";
import { messages as shell } from "../features/shell/messages.zh.ts";
import { messages as solution } from "../features/solution/messages.zh.ts";
import { messages as timings } from "../features/timings/messages.zh.ts";
import type { Messages } from "./en.ts";

/** The Simplified Chinese catalog. */
export const messages: Messages = {
  answers,
  catalog,
  chokepoints,
  compare,
  components,
  diagram,
  engine,
  explanation,
  generate,
  graphSettings,
  import: importMessages,
  input,
  navigation,
  learn,
  notices,
  recent,
  run,
  share,
  shell,
  solution,
  timings,
};

/** The messages that only the full module prints are a separate download. If it fails, they stay English. */
export const loadGoLocale: GoLocaleLoader = async (moduleName) => {
  const full = moduleName === "full" ? await import("../../generated/full-messages.zh.json").catch(() => null) : null;
  return { language: "zh", catalogText: coreMessages + (full?.default.messages ?? "") };
};
