import { strToU8, zipSync } from "fflate";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function cellXml(cell, ref) {
  if (cell == null) return "";
  if (cell instanceof Date) return `<c r="${ref}" s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof cell === "number") return `<c r="${ref}"><v>${cell}</v></c>`;
  if (typeof cell === "string") return `<c r="${ref}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
  return cell.xml.replace("REF", ref);
}

function sheetXml(rows) {
  if (rows.isChart) return "<chartsheet><drawing/></chartsheet>";
  const rowXml = (row, r) =>
    `<row r="${r + 1}"${rows.hidden?.includes(r + 1) ? ' hidden="1"' : ""}>${row.map((cell, c) => cellXml(cell, String.fromCharCode(65 + c) + (r + 1))).join("")}</row>`;
  const merges = (rows.merges ?? []).map((ref) => `<mergeCell ref="${ref}"/>`).join("");
  return `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData>${merges && `<mergeCells>${merges}</mergeCells>`}</worksheet>`;
}

/** The bytes of an XLSX file. A cell is text, a number, a Date, or `{ xml }` with REF for its address. A sheet may have `merges` and `hidden` rows, or be a chart. */
export function workbookOf(sheets, moreParts = {}) {
  const names = Object.keys(sheets);
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((name, i) => relation(`s${i}`, sheets[name].isChart ? "chartsheet" : "worksheet", `worksheets/sheet${i}.xml`)).join("")}${relation("y", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, i) => [`xl/worksheets/sheet${i}.xml`, sheetXml(sheets[name])])),
  };
  const packed = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync({ ...Object.fromEntries(packed), ...moreParts }, { level: 1 });
}
