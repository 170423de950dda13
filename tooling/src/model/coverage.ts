/** How one hook fares on one host. */
export interface Coverage {
  hook: string;
  host: string;
  status: "enforced" | "advisory" | "skipped";
  /** Why it is not enforced. */
  gap?: string;
  losses: string[];
  /** Its wrapper command ships in this host's package. */
  wrapper: boolean;
}
