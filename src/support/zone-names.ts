import type { Temporal } from "temporal-polyfill";

/** Each knows the short names of its own region's zones. */
const LOCALES = ["en-US", "en-AU", "en-GB", "en-CA", "en-IE", "en-IN", "en-SG", "en-HK", "en-ZA"];

const formats = new Map<string, Intl.DateTimeFormat[]>();

/** The short names, such as AEDT, of a time's own zone at that moment. The same name may be another zone's too. */
export function zoneNames({ timeZoneId: timeZone, epochMilliseconds }: Temporal.ZonedDateTime): string[] {
  if (/^[+-]/.test(timeZone)) return [];
  const all = formats.get(timeZone) ?? [
    new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "long" }),
    ...LOCALES.flatMap((locale) =>
      (["short", "shortGeneric"] as const).map(
        (timeZoneName) => new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }),
      ),
    ),
  ];
  formats.set(timeZone, all);
  // Japan Standard Time has no short name in any of them but its initials.
  return all.map((format) => {
    const name = format.formatToParts(epochMilliseconds).find(({ type }) => type === "timeZoneName")?.value ?? "";
    return name.replace(/[a-z ]/g, "");
  });
}
