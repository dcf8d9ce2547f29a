// Spreadsheets turn `1-4` and `1/2` into dates, and save them in the style of the user's country.

/** The first letters of each month in English, German, French, Spanish, Italian, Dutch and Portuguese. */
const MONTHS = [
  /^(jan|jän|ene|gen)/,
  /^(feb|fév|fev)/,
  /^(mar|mär|mrz|mrt)/,
  /^(apr|avr|abr)/,
  /^(may|mai|mag|mei)/,
  /^(jun|juin|giu)/,
  /^(jul|juil|lug)/,
  /^(aug|aoû|ago)/,
  /^(sep|set)/,
  /^(oct|okt|ott|out)/,
  /^nov/,
  /^(dec|dez|déc|dic)/,
];

/** `3-18` cannot be day and month, so where the day comes first it is taken for 1 March 2018. */
function ofFullDate(year: number, a: number, b: number): number[] {
  const isMonthAndYear = Math.min(a, b) === 1 && (year < 2020 || year > 2035) && year % 100 > 12;
  return isMonthAndYear ? [Math.max(a, b), year % 100] : [a, b];
}

function numbersOf(text: string): number[] | undefined {
  const [, year, month, day] = text.match(/^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ t]0?0:00\S*)?$/) ?? [];
  if (year) return ofFullDate(Number(year), Number(month), Number(day));
  const [, a, b, last] = text.match(/^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?: 0?0:00\S*)?$/) ?? [];
  if (last) return ofFullDate(Number(last), Number(a), Number(b));
  const [, before, word, after] = text.match(/^(?:(\d\d?)(?:[-/]|\. ?))?(\p{L}{3,5})\.?(?:[-/ ](\d\d?))?$/u) ?? [];
  const named = word ? MONTHS.findIndex((pattern) => pattern.test(word)) + 1 : 0;
  return named > 0 && (before ?? after) ? [named, Number(before ?? after)] : undefined;
}

/** The two numbers that were typed, lower first, if the cell is a date: `4-Jan`, `01.04.2024`, `2024-01-04`. */
export function typedNumbers(cell: string): number[] | undefined {
  return numbersOf(cell.toLowerCase())?.sort((a, b) => a - b);
}
