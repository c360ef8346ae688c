import { strToU8, zipSync } from "fflate";

export const cell = (address, value) =>
  typeof value === "number"
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

export const sheetOf = (rows) =>
  rows
    .map((row, at) => {
      const cells = row.map((value, column) => cell(`${"ABCD"[column]}${at + 1}`, value));
      return `<row r="${at + 1}">${cells.join("")}</row>`;
    })
    .join("");

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** Each sheet has the XML of its `rows`, and may have a `name`, a `state` and a `type`. */
export function workbookOf(sheets, otherParts = {}) {
  const each = (element) => sheets.map(element).join("");
  const entries = each(
    ({ name, state = "visible" }, at) =>
      `<sheet name="${name ?? `S${at}`}" state="${state}" r:id="r${at}"/>`,
  );
  const links = each(
    ({ type = "worksheet" }, at) =>
      `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/${type}" Target="s${at}.xml"/>`,
  );
  const parts = [
    ["xl/workbook.xml", `<workbook><sheets>${entries}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links}</Relationships>`],
    ...sheets.map(({ rows = "" }, at) => [
      `xl/s${at}.xml`,
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ]),
    ...Object.entries(otherParts),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}

export const workbook = (...sheets) => workbookOf(sheets.map((rows) => ({ rows })));
