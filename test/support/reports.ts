export const withoutTiming = ({ timing: _, ...report }) => report;
export const resultOf = (report, name) => report.results.find(({ strategy }) => strategy === name);

/** Undoes line wrapping and alignment. */
export const singleSpaced = (text) => text.replace(/\s+/g, " ");
