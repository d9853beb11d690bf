import { defaultMode, findProblem } from "../../engine/catalog.ts";
import { LocalizedError } from "../../i18n/message.ts";
import type { Store } from "../../store/store.ts";
import { isDecodable } from "../../util/decode.ts";
import { createTextSource, maxStringLength, readText, type SourceData } from "../../util/source.ts";

export const isSourceFile = ({ name }: File): boolean => /\.(c|cc|cpp|cxx|c\+\+)$/i.test(name);

/** Reports whether pasted text is a C++ program rather than an input. */
export const isSourceText = (text: string): boolean => /^#[ \t]*include[ \t]*[<"]/m.test(text.slice(0, 8192));

/** The actions that open the judge from other views. The judge's own state is in session.ts, which loads with its view. */
export function createSolutionSlice({ notices, input, navigation }: Pick<Store, "notices" | "input" | "navigation">) {
  /** Opens `text` in the judge. The previous source code remains in Recent. */
  function openSource(text: string): void {
    input.editSourceCode(createTextSource(text.replace(/\r\n?/g, "\n")));
    navigation.openView("solution");
  }

  /** Opens a file or pasted text in the judge. Without `encoding`, it is UTF-8 or has a byte-order mark. */
  async function loadSource(data: SourceData, encoding?: string): Promise<void> {
    const blob = data instanceof File ? data : new Blob(data);
    if (blob.size > maxStringLength) throw new LocalizedError((messages) => messages.solution.sourceTooLarge(maxStringLength));
    const text = await readText(blob, maxStringLength, encoding);
    const { mode } = navigation.route.value;
    if (!findProblem(mode)) await navigation.openRoute({ mode: defaultMode, view: "solution" });
    openSource(text);
    if (data instanceof File && !encoding && !(await isDecodable(data, "")))
      notices.showNotice({
        message: (messages) => messages.solution.notUtf8(data.name),
        action: { label: (messages) => messages.solution.reopenAsGbk, onClick: notices.withErrorNotice(() => reopenAsGbk(data)) },
      });
  }

  function reopenAsGbk(file: File): Promise<void> {
    notices.dismissNotice();
    return loadSource(file, "gb18030");
  }

  return { openSource, loadSource };
}
