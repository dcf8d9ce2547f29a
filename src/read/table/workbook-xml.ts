// The little of a workbook's XML that is read here, where the library that reads its cells has no way to ask.

export const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Some programs write `<x:c>` for `<c>`. What follows looks for the plain names. */
export const withoutPrefixes = (xml: string): string => xml.replace(/<(\/?)[\w.-]+:/g, "<$1");

/** The attributes of each tag of one name, by their own names without a prefix. */
export function tagsIn(xml: string, tag: string): Record<string, string | undefined>[] {
  return [...xml.matchAll(new RegExp(`<${tag}\\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*>`, "g"))].map(([whole]) =>
    Object.fromEntries(
      [...whole.matchAll(/[\s:](\w+)\s*=\s*(["'])(.*?)\2/g)].map(([, name, , value]) => [name, value]),
    ),
  );
}
