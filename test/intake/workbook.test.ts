import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readStudentTable } from "../../src/intake/sheets/entries.ts";
import { RIGHT, SCHEME, SUITE, tinyClass } from "../class/tiny-class.ts";
import { folderWith } from "../support/cli.ts";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const FORMATS = [
  "General",
  "m/d/yy",
  "dd/mm/yyyy\\ h:mm",
  "h:mm",
  "0%",
  "000000",
  "0.0",
  "# ??/??",
  "0 &quot;days&quot;",
];
const each = (items, write) => items.map(write).join("");
const number = (value, format) => `s="${FORMATS.indexOf(format)}"><v>${value}</v>`;

/** Written by hand, so that the reader is not tested against itself. A cell is text, or the rest of its XML. */
function workbook(sheets, { properties = "", parts = {} } = {}) {
  const cell = (it) => (it.includes(">") ? it : `t="inlineStr"><is><t>${it}</t></is>`);
  const row = (cells, r) =>
    `<row r="${r + 1}">${each(cells, (it, c) => `<c r="${"ABCDEF"[c]}${r + 1}" ${cell(it)}</c>`)}</row>`;
  const type = (part, kind) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const files = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${type("workbook", "sheet.main")}${type("styles", "styles")}${each(sheets, (_, i) => type(`worksheets/sheet${i + 1}`, "worksheet"))}</Types>`,
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}"><workbookPr ${properties}/><sheets>${each(sheets, ({ name = "Sheet", state = "visible" }, i) => `<sheet name="${name}" sheetId="${i + 1}" state="${state}" r:id="r${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(sheets, (_, i) => `<Relationship Id="r${i}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${i + 1}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${each(FORMATS, (code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${code}"/>`)}</numFmts><cellXfs>${each(FORMATS, (_, i) => `<xf numFmtId="${164 + i}"/>`)}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ rows, more = "", after = "" }, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet ${MAIN}><sheetData>${each(rows, row)}${more}</sheetData>${after}</worksheet>`,
      ]),
    ),
    ...parts,
  };
  return zipOf(files);
}
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), { level: 1 });
const cellsOf = (bytes, name = "sheet.xlsx") =>
  readStudentTable(join(folderWith({ [name]: bytes }), name), "student").cells;
function declaring(size, zip) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}
const withCell = (cell) => ({
  rows: [
    ["student", "value"],
    ["ann", cell],
  ],
});

test.each([
  [number(46115, "m/d/yy"), "2026-04-03"],
  [number(46115.7499999999, FORMATS[2]), "2026-04-03 18:00:00"],
  [number(46115.75, "m/d/yy"), "2026-04-03 18:00:00"],
  [number(0.75, "h:mm"), "18:00"],
  [number(0.07, "0%"), "7%"],
  [number(123, "000000"), "000123"],
  [number(17.25, "0.0"), "17.25"],
  [number(0.75, "# ??/??"), expect.stringContaining("3/4")],
  [number(3, FORMATS[8]), "3"],
  [number(202612345678, "General"), "202612345678"],
  ["><f>0.1+0.2</f><v>0.30000000000000004</v>", "0.3"],
  ['t="str"><f>""</f><v></v>', ""],
  ['t="b"><v>1</v>', "TRUE"],
  ['t="e"><f>1/0</f><v>#DIV/0!</v>', "#DIV/0!"],
  ['s="1" t="d"><v>2026-04-03T18:00:00</v>', "2026-04-03 18:00:00"],
])("the cell %s", (cell, text) => {
  expect(cellsOf(workbook([withCell(cell)]))[1]).toEqual(["ann", text]);
});

test("dates may be counted from 1904", () => {
  expect(cellsOf(workbook([withCell(number(44653, "m/d/yy"))], { properties: 'date1904="1"' }))[1][1]).toBe(
    "2026-04-03",
  );
});

test("the visible worksheet with a header is read, and its merged cells fill their rows", () => {
  const rows = [["student", "group"], ["ann", "Red"], ["bo"]];
  const sheets = [
    { name: "Notes", rows: [["Ask Di"]] },
    { name: "Old", state: "hidden", ...withCell("1") },
    { rows, after: '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>' },
  ];
  expect(cellsOf(workbook(sheets))).toEqual(rows.with(2, ["bo", "Red"]));
});

test.each([
  ['worksheets "A", "B" could be meant', () => workbook(["A", "B"].map((name) => ({ name, ...withCell("1") })))],
  ["cell B2: its formula has no saved value", () => workbook([withCell("><f>1+1</f><v></v>")])],
  ["B2: its formula has no saved value", () => workbook([withCell("><f>1+1</f>")])],
  [
    "over 2 million cells",
    () => workbook([{ ...withCell("1"), more: '<row r="999999"><c r="ZZ999999"><v>1</v></c></row>' }]),
  ],
  ["at most 64 MB", () => declaring(2 ** 26 + 1, zipSync({ "xl/workbook.xml": randomBytes(2 ** 17) }))],
  ["it is damaged", () => workbook([withCell("1")]).subarray(0, 200)],
  ["an .ods workbook", () => zipOf({ "content.xml": "" })],
  ["an .xls workbook", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
])("refused: %s", (message, bytes) => {
  expect(() => cellsOf(bytes())).toThrow(message);
});

test("text that a learning system calls .xls is still read", () => {
  expect(cellsOf("student\tname\nann\tAnn", "sheet.xls")[1]).toEqual(["ann", "Ann"]);
});

test("workbooks give a class its times, extensions and marks", async () => {
  const sheet = (heading, cell) =>
    workbook([
      {
        rows: [
          ["student", heading],
          ["ann", cell],
        ],
      },
    ]);
  const sheets = {
    times: sheet("submitted_at", number(46115.5, FORMATS[2])),
    extensions: sheet("due", number(46115, "m/d/yy")),
    manual: sheet("style", "><f>10+5</f><v>15</v>"),
  };
  const files = Object.entries(sheets).map(([option, bytes]) => [`${option}.xlsx`, bytes]);
  const course = tinyClass({ ann: RIGHT }, { "suite.yaml": SUITE + SCHEME, ...Object.fromEntries(files) });
  await course.mark(Object.fromEntries(Object.keys(sheets).map((option) => [option, course.path(`${option}.xlsx`)])));
  expect(course.marks()).toMatchObject([{ submitted_at: "2026-04-03T12:00:00+11:00", days_late: "0", final: "95" }]);
});
