/** Remembers one result, such as a backdrop, for as long as what it depends on stays the same. */
export class Memo<Value> {
  private known?: { inputs: unknown[]; value: Value };

  get(inputs: unknown[], make: () => Value): Value {
    const isSame = (input: unknown, index: number): boolean => input === inputs[index];
    if (this.known?.inputs.length !== inputs.length || !this.known.inputs.every(isSame))
      this.known = { inputs, value: make() };
    return this.known.value;
  }
}
