/** A modifier as a sheet prints it: "+3", "−1". */
export function signed(modifier: number): string {
  return `${modifier < 0 ? "−" : "+"}${Math.abs(modifier)}`;
}
