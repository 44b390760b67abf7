/** A workbook's cell as its sheet shows it. */
import { dateToSerial } from "hucre";
import { format, getFormatDateInfo, getFormatInfo } from "numfmt";
import { TypedCell } from "../../lib/records/fields.ts";
import { printMoment, readMoment } from "../../lib/values/dates.ts";
import { decimalOf, numeralOf } from "../../lib/values/numbers.ts";
import { printQuantity, type Quantity, quantityOf, withText } from "../../lib/values/value.ts";

/** A spreadsheet shows no more digits than this. */
const DIGITS = 15;
/** Such as 00000 or 000-0000: digits that are padded or parted, and so make a code. */
const CODE = /^[^#.,%E]*0[^#.,%E]*0[^#.,%E]*$/;
const OPTIONS = { throws: false, nbsp: false, invalid: "" } as const;

/** As ISO 8601 writes it, with only the parts that a date's format shows or that its value has. */
function shownDate(date: Date, code: string): unknown {
  if (Number.isNaN(date.getTime())) return "#VALUE!";
  // A length of time, such as 37:30, is no time of day.
  if (/\[[hms]+\]/i.test(code)) return format(code, dateToSerial(date), OPTIONS);
  const { year, month, day, hours, minutes } = getFormatDateInfo(code);
  const [calendar, clock] = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString()
    .slice(0, -5).split("T");
  const dated = year || month || day || !(hours || minutes);
  if (!dated && !hours) return format(code, dateToSerial(date), OPTIONS);
  const text = !dated
    ? clock
    : hours
    ? `${calendar}T${clock}`
    : calendar.slice(0, month && year && !day ? 7 : undefined);
  const moment = readMoment(text);
  return moment ? new TypedCell(withText(moment, printMoment(moment))) : text;
}

function shownNumber(number: number, code: string): TypedCell {
  const exact = decimalOf(Number.isInteger(number) ? number : number.toPrecision(DIGITS));
  const plain = (quantity: Quantity): TypedCell =>
    new TypedCell(withText(quantity, printQuantity(quantity)));
  if (/^(General|@)$/i.test(code)) return plain({ type: "number", amount: exact });
  // A currency may bring its country's decimal comma with it, as [$€-407] does.
  const english = code.replace(/(?<=\[\$[^\]-]*)-[^\]]*/g, "");
  const shown = format(english, number, OPTIONS).trim().replace(/\s+/g, " ");
  if (CODE.test(code) && /^0\d|\d\D+\d/.test(shown)) {
    return new TypedCell({ type: "text", text: shown });
  }
  const amount = getFormatInfo(code).isPercent ? exact.times(100) : exact;
  const numeral = numeralOf(shown);
  if (!numeral?.marks.includes(".") || numeral.exponent) {
    return plain({ type: getFormatInfo(code).isPercent ? "percentage" : "number", amount });
  }
  const seen = quantityOf(numeral, ".");
  // A format may scale a number to thousands, hide its sign or round it to nothing.
  const faithful = amount.round(numeral.digits.split(".")[1]?.length ?? 0).eq(seen.amount) &&
    (amount.eq(0) || !seen.amount.eq(0));
  if (!faithful) return plain({ ...seen, amount });
  const text = printQuantity(seen, numeral.digits);
  return new TypedCell({ ...seen, amount, text, rounded: !amount.eq(seen.amount) });
}

/** `code` is the cell's number format. Text stays as it is, to be read as any table's is. */
export function shownCell(value: unknown, code: string = "General"): unknown {
  if (value instanceof Date) return shownDate(value, code);
  if (typeof value === "number") return Number.isFinite(value) ? shownNumber(value, code) : "#NUM!";
  return typeof value === "boolean" ? String(value).toUpperCase() : value ?? "";
}
