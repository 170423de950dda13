import type { Command, Event } from "wazir-hooks";

export interface Rule {
  /** Its name in a denial and in `except`. */
  id: string;
  harm: string;
  /** The safer step. */
  instead: string;
  test(command: Command, event: Event): boolean;
}
