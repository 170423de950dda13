/** Stands in for `TextDecoder` in the shell parser, which makes one as it loads but needs it only for `$'\xe9'`. */
export class LateDecoder {
  #options: ConstructorParameters<typeof TextDecoder>;
  #decoder?: InstanceType<typeof TextDecoder>;

  constructor(...options: ConstructorParameters<typeof TextDecoder>) {
    this.#options = options;
  }

  decode(bytes: Uint8Array): string {
    return (this.#decoder ??= new globalThis.TextDecoder(...this.#options)).decode(bytes);
  }
}
