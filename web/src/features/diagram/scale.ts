export interface Size {
  width: number;
  height: number;
}

/** Scales are in CSS pixels per point. A small diagram is enlarged to at most this. */
export const maxScale = 1.5;
/** Labels are 14 points high, so this displays them at 11.2 px. */
export const minLegibleScale = 0.8;

export const computeFitScale = (content: Size, viewport: Size): number =>
  Math.min(viewport.width / content.width, viewport.height / content.height, maxScale);
