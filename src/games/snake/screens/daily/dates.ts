// A day is handled as its midnight in UTC, where every day is as long as the next.

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function dateFormat(language: string, options: Intl.DateTimeFormatOptions): (day: string) => string {
  const { format } = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
  return (day) => format(Date.parse(day));
}
