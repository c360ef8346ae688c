import { strToU8, zipSync } from "fflate";

export const cell = (address, value) =>
  typeof value === "number"
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

export const sheetOf = (rows) =>
  rows
    .map((row, at) => {
      const cells = row.map((value, column) => cell(`${"ABC"[column]}${at + 1}`, value));
      return `<row r="${at + 1}">${cells.join("")}</row>`;
    })
    .join("");

export function workbook(...sheets) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const each = (element) => sheets.map((_, at) => element(at)).join("");
  const parts = [
    [
      "xl/workbook.xml",
      `<workbook><sheets>${each((at) => `<sheet name="S${at}" r:id="r${at}"/>`)}</sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${each((at) => `<Relationship Id="r${at}" Type="${type}" Target="s${at}.xml"/>`)}</Relationships>`,
    ],
    ...sheets.map((rows, at) => [
      `xl/s${at}.xml`,
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
