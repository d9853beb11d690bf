// Selectors by role, label and state. They are CSS, not Playwright locators, because timers evaluate them inside the page.

export const inputPanel = "section[aria-label=Input]";
export const answersPanel = "section[aria-label=Answers]";
export const explanationPanel = "section[aria-label=Why]";

/** Outdated content is inert until it is replaced. */
const current = ":not([inert], [inert] *)";

export const answerRow = `:is([role=listbox], [role=treegrid] [role=rowgroup])${current} :is([role=option], [role=row])`;
export const explanationHeading = `${explanationPanel} h3${current}`;
export const diagram = `${explanationPanel} [aria-busy=false]${current} svg`;

/** @param {number} rowNumber 1-based. */
export const selectRow = (rowNumber) => `${answerRow}[aria-posinset="${rowNumber}"]`;
