// What src/report/sweep_report.cpp writes into the page.

/** A value, how often it came, and the first seed that gave it. They are in order of value. */
type Tally<Value> = [value: Value, count: number, seed: string];

interface SweepData {
  recipe: string;
  seeds: string;
  worlds: number;
  failures: number;
  measures: Record<string, Tally<number>[] | undefined>;
  patterns: Record<string, Tally<string>[] | undefined>;
}
