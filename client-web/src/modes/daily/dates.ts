// The server's dates, as in 2027-01-31, which compare as text.

/** The day of a month, counted from 1, which may run over into the months beside it. */
export function dayOf(month: string, day: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCDate(day);
  return date.toISOString().slice(0, 10);
}

export const monthOf = (date: string): string => date.slice(0, 7);
