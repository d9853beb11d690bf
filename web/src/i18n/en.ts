import { messages as components } from "../components/messages.en.ts";
import { catalog } from "../engine/catalog.ts";
import { messages as engine } from "../engine/messages.en.ts";
import { messages as answers } from "../features/answers/messages.en.ts";
import { messages as chokepoints } from "../features/chokepoints/messages.en.ts";
import { messages as compare } from "../features/compare/messages.en.ts";
import { messages as diagram } from "../features/diagram/messages.en.ts";
import { messages as explanation } from "../features/explanation/messages.en.ts";
import { messages as generate } from "../features/generate/messages.en.ts";
import { messages as graphSettings } from "../features/graph-settings/messages.en.ts";
import { messages as importMessages } from "../features/import/messages.en.ts";
import { messages as input } from "../features/input/messages.en.ts";
import { messages as learn } from "../features/learn/messages.en.ts";
import { messages as navigation } from "../features/navigation/messages.en.ts";
import { messages as notices } from "../features/notices/messages.en.ts";
import { messages as recent } from "../features/recent/messages.en.ts";
import { messages as run } from "../features/run/messages.en.ts";
import { messages as share } from "../features/share/messages.en.ts";
import { messages as shell } from "../features/shell/messages.en.ts";
import { messages as solution } from "../features/solution/messages.en.ts";
import { messages as timings } from "../features/timings/messages.en.ts";

/** The English catalog. An entry is a whole sentence or label: a string, or a function of typed arguments. */
export const en = {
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

/** The type of every language's catalog, so that a missing entry or a mismatched argument is a type error. */
export type Messages = typeof en;
