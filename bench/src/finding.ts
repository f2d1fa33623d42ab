/** A row of the benchmark's last table. */
export interface Finding {
  readonly measure: string;
  readonly figure: string;
  readonly target?: string;
}

export type Part = () => AsyncGenerator<Finding>;
