import type { VertexText } from "../../../generated/protocol.ts";
import { formatByteSize, formatInteger } from "../../i18n/format.ts";

/** Formats a weight for a narrow cell. `weightName` says whether it is in bytes. */
export function formatWeight(weight: number, weightName: string): string {
  if (/bytes/i.test(weightName)) return formatByteSize(Math.round(weight));
  return weight >= 1000 ? formatInteger(Math.round(weight)) : `${Number(weight.toPrecision(4))}`;
}

export const formatName = ({ prefix, text }: VertexText): string => prefix + text;

export const formatNameWithID = (name: VertexText): string => (name.id ? `${formatName(name)} (${name.id})` : formatName(name));

/** Returns true if a click should add to the selection, and otherwise leaves that to the selection's mode. */
export const getAdditiveModifier = (event: MouseEvent): true | undefined => event.ctrlKey || event.metaKey || undefined;
